package toybench.engine.balance;

/**
 * What a change did to one figure.
 *
 * @param estimate the mean of changed less base, seed by seed; its interval is for this figure
 *     alone, so it can just clear 0 where the corrected test does not
 * @param p already corrected for testing three figures
 */
public record Difference(Estimate estimate, double p) {
  public boolean significant() {
    return p <= Estimate.ALPHA;
  }
}
