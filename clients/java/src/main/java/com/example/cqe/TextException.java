package com.example.cqe;

import com.example.cqe.v1.ExtractResponse;
import com.example.cqe.v1.Quantity;
import io.grpc.Status;
import java.util.List;

/** One text was not read. The other texts of its batch or stream are unharmed. */
public final class TextException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Status.Code code;
  private final String reason;

  private TextException(com.example.cqe.v1.Error error) {
    super(error.getReason() + ": " + error.getMessage());
    code = Status.fromCodeValue(error.getCode()).getCode();
    reason = error.getReason();
  }

  /**
   * Returns a response's quantities.
   *
   * @throws TextException if the response has an error
   */
  public static List<Quantity> quantitiesOf(ExtractResponse response) {
    if (response.hasError()) {
      throw new TextException(response.getError());
    }
    return response.getQuantitiesList();
  }

  /** Returns the kind of failure, as a gRPC status code. */
  public Status.Code getCode() {
    return code;
  }

  /** Returns a stable name for programs to test, such as "TEXT_TOO_LARGE". */
  public String getReason() {
    return reason;
  }
}
