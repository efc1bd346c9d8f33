package toybench.games.bisonlaunch;

import static toybench.games.bisonlaunch.rules.Strip.BUILT_IN;
import static toybench.games.bisonlaunch.rules.Strip.GAME;

import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import toybench.engine.content.Content;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Ticks;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Track;

/**
 * A run on the endless track, played to its end or to the game's time limit.
 *
 * @param slowSeconds in flight below 10 m/s
 * @param highSeconds above 20 m
 * @param drySeconds with under a quarter of a tank
 */
record Flown(
    Flight flight, double seconds, double slowSeconds, double highSeconds, double drySeconds) {
  static final Map<String, String> NO_UPGRADES = Map.of();
  static final Map<String, String> ALL_UPGRADES =
      Map.of("top-speed", "5", "glider", "5", "slam-power", "5");

  static Flight start(Content content, long seed, Map<String, String> upgrades) {
    return GAME.start(content, RunSetup.choose(GAME, content, seed, Track.ENDLESS, upgrades));
  }

  static Flown by(Bot<Flight> bot, Flight flight) {
    int ticks = 0;
    int slow = 0;
    int high = 0;
    int dry = 0;
    while (flight.outcome() == Outcome.RUNNING && ticks < Ticks.of(GAME.timeLimitSeconds())) {
      flight.step(bot.next(flight));
      ticks++;
      slow += flight.stage() == Flight.Stage.FLYING && flight.bison().speed() < 10 ? 1 : 0;
      high += flight.bison().y() > 20 ? 1 : 0;
      dry += flight.tank().fuel() < 0.25 ? 1 : 0;
    }
    return new Flown(
        flight,
        Ticks.toSeconds(ticks),
        Ticks.toSeconds(slow),
        Ticks.toSeconds(high),
        Ticks.toSeconds(dry));
  }

  /** With the seeds from 1 up. */
  static List<Flown> runs(int seeds, LongFunction<Bot<Flight>> bots, Map<String, String> upgrades) {
    return LongStream.rangeClosed(1, seeds)
        .mapToObj(seed -> by(bots.apply(seed), start(BUILT_IN, seed, upgrades)))
        .toList();
  }

  static List<Flown> runs(int seeds, BotSkill skill, Map<String, String> upgrades) {
    return runs(seeds, seed -> GAME.bot(skill, seed), upgrades);
  }

  static double median(List<Flown> runs, ToDoubleFunction<Flown> figure) {
    double[] sorted = runs.stream().mapToDouble(figure).sorted().toArray();
    return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
  }

  double distance() {
    return flight.bison().x();
  }
}
