package toybench.games.ragdollvolleyball.view;

import java.util.List;
import toybench.engine.sim.Ticks;
import toybench.games.ragdollvolleyball.rules.Happening;
import toybench.games.ragdollvolleyball.rules.Limb;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Rival;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.games.ragdollvolleyball.rules.Surface;
import toybench.ui.sound.cue.Cue;
import toybench.ui.sound.cue.CueSheet;
import toybench.ui.sound.cue.PitchCycle;

/** Follows a match from tick to tick, and picks the effects that each tick calls for. */
final class SoundCues {
  private static final double SPIKE_STRENGTH = 0.75;
  private static final double WIDEST_PAN = 0.6;
  private static final double WHOLE_TONE = 1.122;
  private static final int HIGHEST_TOUCH = 4;

  /** The crowd is at its loudest after this many crossings. */
  private static final double LONG_RALLY = 8;

  /** A ball that is trapped against the net would otherwise rattle on every tick. */
  private static final int REST_TICKS = Ticks.of(0.1);

  enum Effect {
    SLAP,
    KICK,
    BONK,
    BOING,
    SPIKE,
    THUMP,
    LEAP,
    BALL_FLOOR,
    BALL_WALL,
    BALL_NET,
    SERVE_WHISTLE,
    POINT_WHISTLE,
    CHEER,
    OOH,
    WIN,
    LOSE
  }

  private final CueSheet<Effect> sheet = new CueSheet<>(REST_TICKS);
  private final PitchCycle thumps = new PitchCycle(1, 1.14, 0.9, 1.07, 0.95);

  /** The crowd is on the side of whoever is a person. */
  static boolean pleasesCrowd(Side winner, Match match) {
    return winner == Side.LEFT || match.rival() == Rival.HUMAN;
  }

  /** The list is good until the next call. */
  List<Cue<Effect>> afterTick(List<Happening> happenings, Match match) {
    sheet.nextTick();
    for (Happening happening : happenings) {
      hear(happening, match);
    }
    return sheet.cues();
  }

  private void hear(Happening happening, Match match) {
    switch (happening) {
      case Happening.Hit hit -> hearHit(hit, panAt(hit.x(), match));
      case Happening.Thump thump -> {
        double pitch = thumps.next();
        sheet.add(
            new Cue<>(Effect.THUMP, gainOf(thump.strength()), pitch, panAt(thump.x(), match)));
      }
      case Happening.Bounce(Surface surface, double x, _, double strength) ->
          sheet.add(
              new Cue<>(
                  effectOf(surface), gainOf(strength), 0.9 + 0.2 * strength, panAt(x, match)));
      case Happening.Leap(Side side) ->
          sheet.add(
              new Cue<>(Effect.LEAP, 1, 1 + 0.08 * side.sign(), side.sign() * WIDEST_PAN / 2));
      case Happening.ServeReady _ -> sheet.add(Effect.SERVE_WHISTLE);
      case Happening.Point point -> {
        double excitement = Math.min(1, point.crossings() / LONG_RALLY);
        Effect crowd = pleasesCrowd(point.winner(), match) ? Effect.CHEER : Effect.OOH;
        sheet.add(Effect.POINT_WHISTLE);
        sheet.add(new Cue<>(crowd, 0.7 + 0.3 * excitement, 0.96 + 0.1 * excitement, 0));
      }
      // These are heard through the hit, the whistle and the sting that come with them.
      case Happening.Served _, Happening.ServeAgain _, Happening.MatchOver _ -> {}
    }
  }

  /** Each touch in a row is higher, which warns that they are running out. */
  private void hearHit(Happening.Hit hit, double pan) {
    double climb = Math.pow(WHOLE_TONE, Math.clamp(hit.touch(), 1, HIGHEST_TOUCH) - 1);
    double pitch = climb * (0.95 + 0.1 * hit.strength());
    sheet.add(new Cue<>(effectOf(hit.limb()), gainOf(hit.strength()), pitch, pan));
    if (hit.strength() >= SPIKE_STRENGTH) {
      sheet.add(new Cue<>(Effect.SPIKE, 1, 1, pan));
    }
  }

  private static Effect effectOf(Limb limb) {
    return switch (limb) {
      case HEAD -> Effect.BONK;
      case TORSO -> Effect.BOING;
      case LEFT_UPPER_ARM, LEFT_LOWER_ARM, RIGHT_UPPER_ARM, RIGHT_LOWER_ARM -> Effect.SLAP;
      case LEFT_UPPER_LEG, LEFT_LOWER_LEG, RIGHT_UPPER_LEG, RIGHT_LOWER_LEG -> Effect.KICK;
    };
  }

  private static Effect effectOf(Surface surface) {
    return switch (surface) {
      case FLOOR -> Effect.BALL_FLOOR;
      case WALL -> Effect.BALL_WALL;
      case NET -> Effect.BALL_NET;
    };
  }

  private static double gainOf(double strength) {
    return 0.4 + 0.6 * strength;
  }

  private static double panAt(double x, Match match) {
    return WIDEST_PAN * Math.clamp(x / match.halfWidth(), -1, 1);
  }
}
