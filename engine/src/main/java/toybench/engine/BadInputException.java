package toybench.engine;

/**
 * Something a user supplied cannot be used. The message is for that user: it names the cause, and
 * is shown without a stack trace.
 */
public class BadInputException extends RuntimeException {
  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }
}
