package toybench.games.circuitpuzzle.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Happening;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;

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

  record Cue(Effect effect, double pitch) {}

  private @Nullable Attempt heard;
  private List<Part> lit = List.of();
  private int lastSecond;
  private int chain;
  private double lastConnection;

  List<Cue> afterTick(Attempt attempt) {
    if (!attempt.equals(heard)) {
      heard = attempt;
      lit = litBulbs(attempt);
      chain = 0;
    }
    List<Cue> cues = new ArrayList<>();
    for (Happening.Kind kind :
        attempt.happenings().stream().map(Happening::kind).distinct().toList()) {
      if (BREAKS_CHAIN.contains(kind)) {
        chain = 0;
      }
      cues.add(
          new Cue(effectOf(kind), kind == Happening.Kind.CONNECTED ? climb(attempt.seconds()) : 1));
    }
    if (bulbCameOn(attempt)) {
      cues.add(new Cue(Effect.BULB, 1));
    }
    if (lateSecondBegan(attempt)) {
      cues.add(new Cue(Effect.TICK, 1));
    }
    return cues;
  }

  private double climb(double now) {
    int step = now - lastConnection > CHAIN_SECONDS ? 0 : Math.min(chain, CHAIN_PITCHES.length - 1);
    chain = step + 1;
    lastConnection = now;
    return CHAIN_PITCHES[step];
  }

  private boolean bulbCameOn(Attempt attempt) {
    List<Part> before = lit;
    lit = litBulbs(attempt);
    return !before.containsAll(lit);
  }

  private boolean lateSecondBegan(Attempt attempt) {
    int before = lastSecond;
    lastSecond = (int) Math.ceil(attempt.secondsLeft());
    return lastSecond != before && lastSecond > 0 && lastSecond <= HURRY_SECONDS;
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
