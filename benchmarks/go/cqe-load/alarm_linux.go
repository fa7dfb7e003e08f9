package main

import (
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// alarm sleeps on a timerfd. time.Sleep wakes up to a millisecond late on Linux, which is as long
// as the latency being measured.
type alarm struct{ timer *os.File }

func newAlarm() (alarm, error) {
	fd, err := unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_NONBLOCK|unix.TFD_CLOEXEC)
	if err != nil {
		return alarm{}, os.NewSyscallError("timerfd_create", err)
	}
	return alarm{os.NewFile(uintptr(fd), "timerfd")}, nil
}

// sleep drops its errors, which come only once the alarm is closed and the run is over.
func (a alarm) sleep(duration time.Duration) {
	timer, err := a.timer.SyscallConn()
	if err != nil || duration <= 0 {
		return
	}
	_ = timer.Control(func(fd uintptr) {
		_ = unix.TimerfdSettime(int(fd), 0, &unix.ItimerSpec{Value: unix.NsecToTimespec(int64(duration))}, nil)
	})
	var expirations [8]byte
	_, _ = a.timer.Read(expirations[:])
}

func (a alarm) close() { _ = a.timer.Close() }
