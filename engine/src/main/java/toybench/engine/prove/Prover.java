package toybench.engine.prove;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import toybench.engine.content.Content;
import toybench.engine.run.Replay;
import toybench.engine.run.Run;
import toybench.engine.sim.Game;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Quest;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;

/** Searches a game for a quest within a budget, and checks what it finds by replaying it. */
public final class Prover<S extends Simulation<S>> {
  /** The ticks of work between looks at the clock and the watcher. */
  private static final int SLICE = 10_000;

  private static final int RUNNERS = 48;

  private final Game<S> game;
  private final Content builtIn;
  private final Content content;

  /** A proof's replay holds whatever in {@code content} differs from {@code builtIn}. */
  public Prover(Game<S> game, Content builtIn, Content content) {
    this.game = game;
    this.builtIn = builtIn;
    this.content = content;
  }

  /** The setup's seed also seeds the search. */
  public Verdict prove(RunSetup setup, Quest<S> quest, Budget budget, Watcher watcher) {
    long began = System.nanoTime();
    Content staged = quest.staged(content);
    Search<S> search =
        new Search<>(
            quest,
            game.start(staged, setup),
            setup.seed(),
            budget.shorten() ? RUNNERS : 0,
            Ticks.of(game.timeLimitSeconds()));
    double seconds;
    do {
      search.advance(Math.min(SLICE, budget.ticks() - search.ticksPlayed()));
      seconds = (System.nanoTime() - began) / 1e9;
    } while (!search.finished()
        && search.ticksPlayed() < budget.ticks()
        && seconds < budget.seconds()
        && watcher.goOn(search, seconds));
    Optional<Verdict.Proof> proof =
        search.way().map(way -> checked(new Run<>(game, staged, setup), way, quest));
    return new Verdict(proof, seconds, search.ticksPlayed(), search.furthest(), search.reached());
  }

  private Verdict.Proof checked(Run<S> fresh, List<InputFrame> way, Quest<S> quest) {
    List<Vec3> route = new ArrayList<>();
    for (InputFrame input : way) {
      fresh.step(input);
      route.add(quest.place(fresh.simulation()));
    }
    if (!quest.fulfilled(fresh.simulation())) {
      throw new IllegalStateException(
          "the way found does not replay, so " + game.id() + "'s cheap copy is not exact");
    }
    return new Verdict.Proof(Replay.of(fresh, builtIn), List.copyOf(route));
  }
}
