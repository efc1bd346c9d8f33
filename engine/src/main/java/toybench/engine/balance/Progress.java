package toybench.engine.balance;

/** How many runs, or levels, of the lab's present job are done. */
public record Progress(int done, int total) {
  /** From 0 to 1. */
  public double fraction() {
    return total == 0 ? 0 : (double) done / total;
  }
}
