package toybench.games.bisonlaunch.view;

import java.util.ArrayList;
import java.util.List;
import toybench.engine.sim.Ticks;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Happening;
import toybench.games.bisonlaunch.rules.spec.Tile;

/** Follows a flight from tick to tick, and picks the effects that each tick calls for. */
final class SoundCues {
  /** In metres a second, downward. His last little hops make no sound. */
  private static final double LEAST_BUMP = 2;

  private static final double HARD_BUMP = 25;
  private static final double FAST_SCRAPE = 25;
  private static final int SCRAPE_TICKS = Ticks.of(0.25);

  /** A boing is heard so often that the mixer's own detuning is too little. */
  private static final double[] BOING_PITCHES = {1, 1.189, 0.891, 1.335, 1.059};

  /** Coins that follow each other closely climb a minor scale, in semitones. */
  private static final int[] COIN_STEPS = {0, 2, 3, 5, 7, 8, 10, 12};

  private static final int STREAK_TICKS = Ticks.of(1);

  enum Effect {
    LAUNCH,
    CHEER,
    BOUNCE,
    IGNITE,
    SLAM,
    COIN,
    CAN,
    SPUTTER,
    CRASH,
    SWEET,
    BUMP,
    SCRAPE,
    SQUASH,
    STOP,
    NEW_BEST,
    BUY,
    REFUSE
  }

  record Cue(Effect effect, double gain, double pitch) {
    Cue(Effect effect) {
      this(effect, 1, 1);
    }
  }

  private final List<Cue> cues = new ArrayList<>();
  private int tick;
  private int boings;
  private int streak;
  private int streakEnds;
  private int nextScrape;

  /** The list is good until the next call. */
  List<Cue> afterTick(Flight flight) {
    return afterTick(flight.happenings(), flight.bison().scraping() ? flight.bison().speed() : 0);
  }

  List<Cue> afterTick(List<Happening> happenings, double scrapeSpeed) {
    cues.clear();
    tick++;
    happenings.forEach(this::hear);
    if (scrapeSpeed > 0 && tick >= nextScrape) {
      double haste = Math.min(1, scrapeSpeed / FAST_SCRAPE);
      add(new Cue(Effect.SCRAPE, 0.4 + 0.6 * haste, 0.75 + 0.4 * haste));
      nextScrape = tick + SCRAPE_TICKS;
    }
    return cues;
  }

  private void hear(Happening happening) {
    switch (happening) {
      case Happening.Launched launched -> {
        add(new Cue(Effect.LAUNCH));
        if (launched.power() >= 1) {
          add(new Cue(Effect.CHEER));
        }
      }
      case Happening.Dived _ -> add(new Cue(Effect.IGNITE));
      case Happening.Sputtered _ -> add(new Cue(Effect.SPUTTER));
      case Happening.Hit hit -> hearHit(hit.thing().tile(), hit.slammed());
      case Happening.Squashed squashed ->
          add(new Cue(squashed.thing().tile() == Tile.CAR ? Effect.CRASH : Effect.SQUASH));
      case Happening.Bumped bumped -> hearBump(bumped);
      case Happening.Stopped _ -> add(new Cue(Effect.STOP));
    }
  }

  private void hearHit(Tile tile, boolean slammed) {
    switch (tile) {
      case RED_BEAR, GREEN_BEAR, BLUE_BEAR ->
          add(new Cue(Effect.BOUNCE, 1, BOING_PITCHES[boings++ % BOING_PITCHES.length]));
      case COIN -> hearCoin();
      case CAN -> add(new Cue(Effect.CAN));
      case CAR -> add(new Cue(Effect.CRASH));
      case SWEET -> add(new Cue(Effect.SWEET));
      case AIR, START -> {}
    }
    if (slammed && tile.enemy()) {
      add(new Cue(Effect.SLAM));
    }
  }

  private void hearBump(Happening.Bumped bumped) {
    if (bumped.slammed()) {
      add(new Cue(Effect.SLAM, 1, 0.85));
    } else if (bumped.speed() >= LEAST_BUMP) {
      double force = Math.min(1, bumped.speed() / HARD_BUMP);
      add(new Cue(Effect.BUMP, 0.4 + 0.6 * force, 1.15 - 0.2 * force));
    }
  }

  private void hearCoin() {
    streak = tick < streakEnds ? Math.min(streak + 1, COIN_STEPS.length - 1) : 0;
    streakEnds = tick + STREAK_TICKS;
    add(new Cue(Effect.COIN, 1, Math.pow(2, COIN_STEPS[streak] / 12.0)));
  }

  /** Three bears squashed in one tick would only be one squash, three times as loud. */
  private void add(Cue cue) {
    if (cues.stream().noneMatch(other -> other.effect() == cue.effect())) {
      cues.add(cue);
    }
  }
}
