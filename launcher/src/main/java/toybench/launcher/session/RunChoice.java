package toybench.launcher.session;

import java.util.Map;
import java.util.OptionalLong;
import toybench.engine.content.Content;
import toybench.engine.run.Run;
import toybench.engine.sim.Game;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.launcher.studio.Studio;
import toybench.ui.game.GameView;

/** Chooses each run's seed, level and options: from the opening, the player and the game's view. */
final class RunChoice<S extends Simulation<S>> {
  private final Studio studio;
  private final Game<S> game;
  private final Opening opening;

  RunChoice(Studio studio, Game<S> game, Opening opening) {
    this.studio = studio;
    this.game = game;
    this.opening = opening;
  }

  Run<S> firstRun() {
    // A picture shows what its command says, whatever was last played here.
    Map<String, String> remembered =
        attended() ? studio.preferences().options(game.id()) : Map.of();
    return new Run<>(game, content(), opening.setup(game, remembered));
  }

  /** A run on the content in force, with as much of a setup as that still offers. */
  Run<S> runOn(RunSetup wanted) {
    return new Run<>(game, content(), Opening.stillOffered(game, content(), wanted));
  }

  /** The setup that follows another. The view has a say only in a player's own runs. */
  RunSetup after(RunSetup last, GameView<S> view, boolean trial) {
    boolean own = attended() && opening.bot() == null && !trial;
    return own ? view.setUpRun(content(), last) : last;
  }

  void remember(RunSetup setup) {
    studio.preferences().rememberOptions(game.id(), setup.options());
  }

  boolean levelGiven() {
    return opening.level() != null || !attended();
  }

  OptionalLong givenSeed() {
    return opening.seed() == null ? OptionalLong.empty() : OptionalLong.of(opening.seed());
  }

  OptionalLong scoreToBeat(RunSetup setup) {
    return opening.scoreToBeat(setup.seed());
  }

  private Content content() {
    return opening.content().current();
  }

  private boolean attended() {
    return studio.outside().attended();
  }
}
