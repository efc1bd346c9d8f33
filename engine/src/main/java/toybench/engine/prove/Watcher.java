package toybench.engine.prove;

/** Follows a proof as it is searched for, and can cancel it. */
@FunctionalInterface
public interface Watcher {
  Watcher NOBODY = (_, _) -> true;

  /**
   * Called on the searching thread between slices of work, many times a second. The search may be
   * read during the call only.
   *
   * @return false to stop; a way that has already been found is still given
   */
  boolean goOn(Search<?> search, double searchSeconds);
}
