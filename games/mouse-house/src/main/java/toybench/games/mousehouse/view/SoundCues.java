package toybench.games.mousehouse.view;

import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Ticks;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.ghost.Ghost;
import toybench.games.mousehouse.rules.mouse.Happening;
import toybench.games.mousehouse.rules.mouse.Mouse;
import toybench.ui.sound.cue.Cue;
import toybench.ui.sound.cue.CueSheet;
import toybench.ui.sound.cue.PitchClimb;
import toybench.ui.sound.cue.PitchCycle;

/** Follows a race from tick to tick, and picks the effects that each tick calls for. */
final class SoundCues {
  /** A step down that is less than this makes no sound. */
  private static final double LEAST_DROP = 0.3;

  /** About twice a held jump. */
  private static final double LONG_DROP = 6;

  private static final double SKID_PACE = 3;
  private static final int SKID_TICKS = Ticks.of(0.3);

  /** Wedges that follow each other closely climb a minor scale. */
  private static final double[] MUNCH_PITCHES = {1, 1.122, 1.189, 1.335, 1.498};

  private static final double STREAK_SECONDS = 3;

  enum Effect {
    JUMP,
    LAND,
    THUD,
    CHEESE,
    TOASTER,
    TRAP,
    BONK,
    SKID,
    CHECKPOINT,
    RETURNED,
    BEEP,
    GO,
    GOLDEN_CHEESE,
    GHOST_FINISH,
    WIN,
    GAME_OVER
  }

  private final CueSheet<Effect> sheet = new CueSheet<>();
  private final PitchCycle squeaks = new PitchCycle(1, 1.12, 0.94, 1.06, 0.89, 1.19, 1.03);
  private final PitchClimb munches = new PitchClimb(STREAK_SECONDS, MUNCH_PITCHES);
  private int lastCount;
  private int ghostsHome;
  private int nextSkid;

  /** The list is good until the next call. */
  List<Cue<Effect>> afterTick(Race race) {
    sheet.nextTick();
    hearCountdown(race);
    for (Happening happening : race.happenings()) {
      Cue<Effect> cue = cueOf(happening, race.tick());
      if (cue != null) {
        sheet.add(cue);
      }
    }
    hearButter(race);
    hearGhosts(race);
    return sheet.cues();
  }

  @Nullable Cue<Effect> cueOf(Happening happening, int tick) {
    return switch (happening) {
      case Happening.Jumped _ -> new Cue<>(Effect.JUMP, 1, squeaks.next());
      case Happening.Landed landed -> landing(landed.drop());
      case Happening.Ate _ -> new Cue<>(Effect.CHEESE, 1, munches.next(tick));
      case Happening.Toasted _ -> new Cue<>(Effect.TOASTER);
      case Happening.Knocked _ -> new Cue<>(Effect.BONK);
      case Happening.Trapped _ -> new Cue<>(Effect.TRAP);
      case Happening.Returned _ -> new Cue<>(Effect.RETURNED);
      case Happening.Checked _ -> new Cue<>(Effect.CHECKPOINT);
      case Happening.Finished _ -> new Cue<>(Effect.GOLDEN_CHEESE);
    };
  }

  private static @Nullable Cue<Effect> landing(double drop) {
    if (drop >= LONG_DROP) {
      return new Cue<>(Effect.THUD);
    }
    return drop < LEAST_DROP ? null : new Cue<>(Effect.LAND, 0.6 + 0.8 * drop / LONG_DROP, 1);
  }

  private void hearCountdown(Race race) {
    int count = (int) Math.ceil(race.countdown());
    if (count != lastCount) {
      sheet.add(count == 0 ? Effect.GO : Effect.BEEP);
    }
    lastCount = count;
  }

  private void hearButter(Race race) {
    Mouse mouse = race.mouse();
    double pace = mouse.body().pace();
    if (mouse.state() != Mouse.State.RUNNING || !mouse.onButter() || pace < SKID_PACE) {
      return;
    }
    if (race.tick() >= nextSkid) {
      double haste = Math.min(1, pace / race.course().tuning().mouse().runSpeed());
      sheet.add(new Cue<>(Effect.SKID, haste, 0.8 + 0.2 * haste));
      nextSkid = race.tick() + SKID_TICKS;
    }
  }

  private void hearGhosts(Race race) {
    int home = 0;
    for (Ghost ghost : race.ghosts().all()) {
      home += ghost.time().isPresent() ? 1 : 0;
    }
    if (home > ghostsHome) {
      sheet.add(Effect.GHOST_FINISH);
    }
    ghostsHome = home;
  }
}
