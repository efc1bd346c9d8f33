package toybench.games.circuitpuzzle.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Ticks;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Happening;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.ui.sound.cue.Cue;
import toybench.ui.sound.cue.LastSeconds;
import toybench.ui.sound.cue.PitchClimb;

/** Follows a board from tick to tick, and picks the effects that each tick calls for. */
final class SoundCues {
  private static final int HURRY_SECONDS = 10;

  /** Connections that follow each other climb a pentatonic scale, in the music's key. */
  private static final double[] CHAIN_PITCHES = {1, 1.122, 1.26, 1.498, 1.682, 2};

  /** After a longer pause, the chain starts from its lowest note. */
  private static final double CHAIN_SECONDS = 8;

  private static final Set<Happening.Kind> BREAKS_CHAIN =
      Set.of(
          Happening.Kind.ERASED, Happening.Kind.UNDONE, Happening.Kind.HAZARD, Happening.Kind.CUT);

  enum Effect {
    WIRE,
    CONNECT,
    PLACE,
    SHIFT,
    ERASE,
    FLIP,
    UNDO,
    REDO,
    REFUSE,
    HAZARD,
    CUT,
    REPAIR,
    WRONG_REPAIR,
    WORKING,
    SOLVED,
    FAILED,
    BULB,
    TICK,
    PROBE,
    BEEP,
    RAINBOW
  }

  private final PitchClimb chain = new PitchClimb(CHAIN_SECONDS, CHAIN_PITCHES);
  private final LastSeconds hurry = new LastSeconds(HURRY_SECONDS);
  private @Nullable Attempt heard;
  private List<Part> lit = List.of();

  List<Cue<Effect>> afterTick(Attempt attempt) {
    if (!attempt.equals(heard)) {
      heard = attempt;
      lit = litBulbs(attempt);
      chain.end();
    }
    List<Cue<Effect>> cues = new ArrayList<>();
    for (Happening.Kind kind :
        attempt.happenings().stream().map(Happening::kind).distinct().toList()) {
      if (BREAKS_CHAIN.contains(kind)) {
        chain.end();
      }
      double pitch = kind == Happening.Kind.CONNECTED ? chain.next(Ticks.of(attempt.seconds())) : 1;
      cues.add(new Cue<>(effectOf(kind), 1, pitch));
    }
    if (bulbCameOn(attempt)) {
      cues.add(new Cue<>(Effect.BULB));
    }
    if (hurry.began(attempt.secondsLeft())) {
      cues.add(new Cue<>(Effect.TICK));
    }
    return cues;
  }

  private boolean bulbCameOn(Attempt attempt) {
    List<Part> before = lit;
    lit = litBulbs(attempt);
    return !before.containsAll(lit);
  }

  private static List<Part> litBulbs(Attempt attempt) {
    return attempt.board().partsOf(PartKind.BULB).stream().filter(attempt.settled()::on).toList();
  }

  private static Effect effectOf(Happening.Kind kind) {
    return switch (kind) {
      case WIRED -> Effect.WIRE;
      case CONNECTED -> Effect.CONNECT;
      case PLACED -> Effect.PLACE;
      case SHIFTED -> Effect.SHIFT;
      case ERASED -> Effect.ERASE;
      case FLIPPED -> Effect.FLIP;
      case UNDONE -> Effect.UNDO;
      case REDONE -> Effect.REDO;
      case REFUSED -> Effect.REFUSE;
      case HAZARD -> Effect.HAZARD;
      case CUT -> Effect.CUT;
      case REPAIRED -> Effect.REPAIR;
      case WRONG_REPAIR -> Effect.WRONG_REPAIR;
      case WORKING -> Effect.WORKING;
      case SOLVED -> Effect.SOLVED;
      case FAILED -> Effect.FAILED;
    };
  }
}
