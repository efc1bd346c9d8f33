package toybench.games.oddarms.rules;

import toybench.engine.sim.StateHash;

/** A red circle that is about to explode. */
public final class Warning extends Body {
  private final Specs specs;
  private final Stopwatch sinceLit = new Stopwatch();

  Warning(Specs specs, Body under) {
    super(under.x, under.z);
    this.specs = specs;
    sinceLit.restart();
  }

  public double radius() {
    return specs.tuning().warning().radius();
  }

  /** From 0 when it appears to 1 when it explodes. */
  public double burnt() {
    return sinceLit.share(specs.tuning().warning().fuse());
  }

  void burn() {
    sinceLit.tick();
  }

  @Override
  void hash(StateHash hash) {
    super.hash(hash);
    sinceLit.hash(hash);
  }
}
