"""The front process's life: listen, warm up, serve, drain."""

import asyncio
import contextlib
import gc
import logging
import signal
from collections.abc import Awaitable

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

import cqe
from cqe.units import load_catalogue
from cqe_server.metrics import Metrics, serve_metrics
from cqe_server.pool import Pool
from cqe_server.service import SERVICE_NAME, QuantityService
from cqe_server.settings import ServerSettings
from cqe_server.transport import create_server, join_address, listen

log = logging.getLogger(__name__)

# While draining, how long the port stays open for health checks to see NOT_SERVING.
_NOTICE_SECONDS = 1.0
# After the last answer, how long connections get to close by themselves. Health watchers never do.
_LINGER_SECONDS = 1.0


async def run(settings: ServerSettings) -> None:
    """Serve until SIGTERM or SIGINT. Raises `cqe.SetupError` if the server cannot start."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)

    metrics = Metrics()
    server = create_server(settings)
    async with contextlib.AsyncExitStack() as stack:
        addresses = {"address": listen(server, settings)}
        if settings.metrics_port is not None:
            port = stack.enter_context(serve_metrics(metrics, settings.host, settings.metrics_port))
            addresses["metrics_address"] = join_address(settings.host, port)

        pool = await stack.enter_async_context(Pool(settings.worker, settings.workers, metrics))
        # On a thread, so that the workers start meanwhile.
        catalogue = await asyncio.to_thread(load_catalogue, settings.worker.units)
        service = QuantityService(settings, pool, catalogue, metrics)
        health_service = await _add_services(server, service)
        await server.start()
        stack.push_async_callback(server.stop, None)
        log.debug("listening", extra=addresses)

        await _first_of(stop.wait(), _serve(pool, health_service, addresses))

        log.info("draining")
        stop.clear()
        await health_service.enter_graceful_shutdown()
        # A second signal ends the wait.
        await _first_of(stop.wait(), _drain(server, service, settings.drain_timeout))
    log.info("stopped")


async def _add_services(
    server: grpc.aio.Server, service: QuantityService
) -> health.aio.HealthServicer:
    health_service = health.aio.HealthServicer()
    await _set_health(health_service, serving=False)
    server.add_generic_rpc_handlers([service.handlers()])
    health_pb2_grpc.add_HealthServicer_to_server(health_service, server)
    reflection.enable_server_reflection(
        [SERVICE_NAME, health.SERVICE_NAME, reflection.SERVICE_NAME], server
    )
    return health_service


async def _serve(
    pool: Pool, health_service: health.aio.HealthServicer, addresses: dict[str, str]
) -> None:
    """Announce the server once it is warm, then keep its health in step with its workers."""
    await pool.wait_until_warm()
    gc.freeze()
    await _set_health(health_service, serving=True)
    running = {"version": cqe.__version__, "workers": pool.ready_workers, "models": pool.model_ids}
    log.info("ready", extra=addresses | running)
    serving = True
    while True:
        await pool.wait_for_change()
        if serving != (pool.ready_workers > 0):
            serving = not serving
            await _set_health(health_service, serving)


async def _drain(server: grpc.aio.Server, service: QuantityService, timeout: float) -> None:
    service.drain()
    try:
        async with asyncio.timeout(timeout):
            await _first_of(service.wait_until_idle(), asyncio.sleep(_NOTICE_SECONDS))
            # This closes the port and sends GOAWAY, so that new calls go to other replicas.
            closing = asyncio.create_task(server.stop(timeout))
            while True:
                await service.wait_until_idle()
                # A call that was already on its way may still arrive.
                await asyncio.wait([closing], timeout=_LINGER_SECONDS)
                if service.is_idle:
                    return
    except TimeoutError:
        log.warning("drain timed out", extra={"seconds": timeout})


async def _set_health(health_service: health.aio.HealthServicer, serving: bool) -> None:
    statuses = health_pb2.HealthCheckResponse
    for name in ("", SERVICE_NAME):
        await health_service.set(name, statuses.SERVING if serving else statuses.NOT_SERVING)


async def _first_of(*awaitables: Awaitable[object]) -> None:
    """Wait for one to end, raise what it raised, and cancel the others."""
    tasks = [asyncio.ensure_future(each) for each in awaitables]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    for task in done:
        task.result()
