package toybench.games.bisonlaunch.view;

import java.util.List;
import java.util.stream.IntStream;
import toybench.engine.sim.Ticks;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Happening;
import toybench.games.bisonlaunch.rules.spec.Tile;
import toybench.ui.sound.cue.Cue;
import toybench.ui.sound.cue.CueSheet;
import toybench.ui.sound.cue.PitchClimb;
import toybench.ui.sound.cue.PitchCycle;

/** Follows a flight from tick to tick, and picks the effects that each tick calls for. */
final class SoundCues {
  /** In metres a second, downward. His last little hops make no sound. */
  private static final double LEAST_BUMP = 2;

  private static final double HARD_BUMP = 25;
  private static final double FAST_SCRAPE = 25;
  private static final int SCRAPE_TICKS = Ticks.of(0.25);

  /** Coins that follow each other closely climb a minor scale. */
  private static final double[] COIN_PITCHES =
      IntStream.of(0, 2, 3, 5, 7, 8, 10, 12)
          .mapToDouble(semitones -> Math.pow(2, semitones / 12.0))
          .toArray();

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

  private final CueSheet<Effect> sheet = new CueSheet<>();
  private final PitchCycle boings = new PitchCycle(1, 1.189, 0.891, 1.335, 1.059);
  private final PitchClimb coins = new PitchClimb(1, COIN_PITCHES);
  private int nextScrape;

  /** The list is good until the next call. */
  List<Cue<Effect>> afterTick(Flight flight) {
    return afterTick(flight.happenings(), flight.bison().scraping() ? flight.bison().speed() : 0);
  }

  List<Cue<Effect>> afterTick(List<Happening> happenings, double scrapeSpeed) {
    sheet.nextTick();
    happenings.forEach(this::hear);
    if (scrapeSpeed > 0 && sheet.tick() >= nextScrape) {
      double haste = Math.min(1, scrapeSpeed / FAST_SCRAPE);
      sheet.add(new Cue<>(Effect.SCRAPE, 0.4 + 0.6 * haste, 0.75 + 0.4 * haste));
      nextScrape = sheet.tick() + SCRAPE_TICKS;
    }
    return sheet.cues();
  }

  private void hear(Happening happening) {
    switch (happening) {
      case Happening.Launched launched -> {
        sheet.add(Effect.LAUNCH);
        if (launched.power() >= 1) {
          sheet.add(Effect.CHEER);
        }
      }
      case Happening.Dived _ -> sheet.add(Effect.IGNITE);
      case Happening.Sputtered _ -> sheet.add(Effect.SPUTTER);
      case Happening.Hit hit -> hearHit(hit.thing().tile(), hit.slammed());
      case Happening.Squashed squashed ->
          sheet.add(squashed.thing().tile() == Tile.CAR ? Effect.CRASH : Effect.SQUASH);
      case Happening.Bumped bumped -> hearBump(bumped);
      case Happening.Stopped _ -> sheet.add(Effect.STOP);
    }
  }

  private void hearHit(Tile tile, boolean slammed) {
    switch (tile) {
      case RED_BEAR, GREEN_BEAR, BLUE_BEAR -> sheet.add(new Cue<>(Effect.BOUNCE, 1, boings.next()));
      case COIN -> sheet.add(new Cue<>(Effect.COIN, 1, coins.next(sheet.tick())));
      case CAN -> sheet.add(Effect.CAN);
      case CAR -> sheet.add(Effect.CRASH);
      case SWEET -> sheet.add(Effect.SWEET);
      case AIR, START -> {}
    }
    if (slammed && tile.enemy()) {
      sheet.add(Effect.SLAM);
    }
  }

  private void hearBump(Happening.Bumped bumped) {
    if (bumped.slammed()) {
      sheet.add(new Cue<>(Effect.SLAM, 1, 0.85));
    } else if (bumped.speed() >= LEAST_BUMP) {
      double force = Math.min(1, bumped.speed() / HARD_BUMP);
      sheet.add(new Cue<>(Effect.BUMP, 0.4 + 0.6 * force, 1.15 - 0.2 * force));
    }
  }
}
