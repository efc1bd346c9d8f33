package toybench.launcher.bench;

import java.util.Map;
import java.util.TreeMap;
import toybench.engine.BadInputException;
import toybench.engine.balance.Series;
import toybench.engine.content.LiveContent;
import toybench.engine.json.Decimals;
import toybench.engine.run.Run;
import toybench.engine.sim.BenchScene;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Game;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;
import toybench.launcher.session.Opening;

/** A game's scene, on the content and with the choices that the user gave. */
public final class Trial<S extends Simulation<S>> {
  private final Game<S> game;
  private final BenchScene scene;
  private final Opening opening;
  private final RunSetup setup;

  /**
   * The scene's numbers go over the given content, and the given seed, level and choices over the
   * scene's.
   */
  public Trial(Game<S> game, BenchScene scene, Opening given) {
    this.game = game;
    this.scene = scene;
    Map<String, String> choices = new TreeMap<>(scene.options());
    choices.putAll(given.choices());
    opening =
        new Opening(
            new LiveContent(given.content().pack(), given.content().current(), scene.numbers()),
            given.seed() == null ? Long.valueOf(scene.seed()) : given.seed(),
            given.level() == null ? scene.level() : given.level(),
            choices,
            true,
            scene.bot(),
            null);
    setup = opening.setup(game, Map.of());
  }

  public Game<S> game() {
    return game;
  }

  public long seed() {
    return setup.seed();
  }

  /**
   * Plays the scene through without measuring it.
   *
   * @throws BadInputException if the run does not last for so many ticks after the moment
   */
  public void rehearse(int ticks) {
    Run<S> run = start(seed());
    Bot<S> bot = bot();
    int last = moment() + ticks;
    while (run.tick() < last && !run.finished()) {
      run.step(bot.next(run.simulation()));
    }
    if (run.finished()) {
      throw new BadInputException(
          "%s: the run is over after %s s, but must last beyond %s s to be measured"
              .formatted(game.id(), seconds(run.tick()), seconds(last)));
    }
  }

  /** The tick that measuring starts from. */
  int moment() {
    return Ticks.of(scene.atSeconds());
  }

  Opening opening() {
    return opening;
  }

  Run<S> start(long seed) {
    return new Run<>(game, opening.content().current(), setup.withSeed(seed));
  }

  /** The casual bot's runs, from the scene's seed or, for the largest seeds, up to it. */
  Series series(int runs) {
    RunSetup first = setup.withSeed(Math.min(seed(), RunSetup.MAX_SEED - runs + 1));
    return new Series(game, opening.content().current(), BotSkill.CASUAL, first, runs);
  }

  /** The scene's own bot, new. */
  Bot<S> bot() {
    return game.bot(scene.bot(), seed());
  }

  private static String seconds(int ticks) {
    return Decimals.format(Math.round(Ticks.toSeconds(ticks) * 100) / 100.0);
  }
}
