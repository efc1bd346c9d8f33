package toybench.games.monsterblock.bot;

import toybench.engine.prove.Solver;
import toybench.engine.prove.SolverQuest;
import toybench.engine.sim.Outcome;
import toybench.engine.space.Vec3;
import toybench.games.monsterblock.rules.Round;

/** To flatten every building before time runs out. */
public final class FlattenQuest implements SolverQuest<Round> {
  @Override
  public String name() {
    return WIN;
  }

  @Override
  public Solver solver(Round from, long seed, boolean improve) {
    return new Attempts(this, from, seed, improve);
  }

  @Override
  public boolean fulfilled(Round round) {
    return round.outcome() == Outcome.WON;
  }

  @Override
  public Vec3 place(Round round) {
    return new Vec3(round.monster().x(), 0, round.monster().z());
  }

  @Override
  public String describe(Round round) {
    return round.city().flattened() + " of " + round.city().buildings().size() + " buildings";
  }
}
