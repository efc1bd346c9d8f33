package toybench.games.ragdollvolleyball.view.world;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2d;
import org.joml.Vector3fc;
import toybench.games.ragdollvolleyball.rules.Athlete;
import toybench.games.ragdollvolleyball.rules.Limb;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Phase;
import toybench.games.ragdollvolleyball.rules.Piece;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.ui.three.Easing;

/** An athlete's baked parts, each laid on the body that it stands for. */
final class AthleteView {
  /** She turns her chest toward the net, and her head toward the ball, by these radians. */
  private static final double CHEST_TURN = 0.22;

  private static final double HEAD_TURN = 0.42;
  private static final double HEAD_NOD = 0.22;
  private static final double NEAR_BALL = 1.6;

  /** A limb's part, with half the width and length that it was drawn at. */
  private record Member(Outlined part, Vector3fc corner) {}

  private final Side side;
  private final Map<Limb, Member> members = new EnumMap<>(Limb.class);
  private final Face face;
  private final Stance stance = new Stance();
  private final Vector2d gaze = new Vector2d();
  private final Vector2d wanted = new Vector2d();

  AthleteView(Side side, Layers layers) {
    this.side = side;
    Parts parts = new Parts(side == Side.LEFT ? "athlete-left" : "athlete-right");
    for (Limb limb : Limb.ALL) {
      Outlined part = new Outlined(parts, limb.name(), layers);
      members.put(limb, new Member(part, parts.offset(limb.name() + ".corner")));
    }
    face = new Face(parts, side, layers);
  }

  Face face() {
    return face;
  }

  Stance stance() {
    return stance;
  }

  /** Where a limb was last drawn. */
  Matrix4fc place(Limb limb) {
    return member(limb).part().matrix();
  }

  /** {@code ended} is the time since the rules stopped, or 0 while they run. */
  void draw(Match match, double blend, double ended, double seconds) {
    Athlete athlete = match.athlete(side);
    if (ended > 0) {
      Finale.pose(match, side, ended, stance);
    } else {
      stance.follow(athlete, blend);
    }
    Piece head = athlete.limb(Limb.HEAD);
    Mood mood = mood(match);
    look(head, match.ball().piece(), mood, seconds);
    for (int i = 0; i < Limb.ALL.size(); i++) {
      Limb limb = Limb.ALL.get(i);
      lay(limb, athlete.limb(limb));
    }
    face.draw(place(Limb.HEAD), stance.angle(Limb.HEAD), gaze, mood, seconds);
  }

  private void lay(Limb limb, Piece piece) {
    Member member = member(limb);
    Matrix4f matrix = member.part().matrix();
    matrix.translation((float) stance.x(limb), (float) stance.y(limb), 0);
    float nearer = nearer(limb);
    matrix.translate(0, nearer * (float) Sight.TO_VIEWER.y(), nearer * (float) Sight.TO_VIEWER.z());
    if (limb == Limb.HEAD) {
      matrix
          .rotateX((float) -Sight.TILT)
          .rotateZ((float) stance.angle(limb))
          .rotateY((float) (HEAD_TURN * gaze.x))
          .rotateX((float) (-HEAD_NOD * gaze.y));
    } else {
      matrix.rotateZ((float) stance.angle(limb));
    }
    if (limb == Limb.TORSO) {
      matrix.rotateY((float) (-side.sign() * CHEST_TURN));
    }
    float wider = (float) piece.width() / (2 * member.corner().x());
    matrix.scale(wider, (float) piece.length() / (2 * member.corner().y()), wider);
    member.part().apply();
  }

  /**
   * Arms are brought straight toward the viewer, so that they pass in front of her and not into
   * her.
   */
  private static float nearer(Limb limb) {
    return switch (limb) {
      case LEFT_UPPER_ARM, RIGHT_UPPER_ARM, LEFT_LOWER_ARM, RIGHT_LOWER_ARM -> 0.17f;
      default -> 0;
    };
  }

  private void look(Piece head, Piece ball, Mood mood, double seconds) {
    if (mood == Mood.SULK) {
      wanted.set(0.5 * side.sign(), -0.8);
    } else if (mood == Mood.GRIN) {
      wanted.set(0, 0.5);
    } else {
      double angle = Math.atan2(ball.y() - head.y(), ball.x() - head.x()) - head.angle();
      wanted.set(Math.cos(angle), Math.sin(angle));
    }
    gaze.lerp(wanted, Easing.catchUp(seconds, 0.07));
  }

  private Mood mood(Match match) {
    if (match.phase() == Phase.POINT || match.phase() == Phase.OVER) {
      return match.server() == side ? Mood.GRIN : Mood.SULK;
    }
    Athlete athlete = match.athlete(side);
    double toBall =
        Math.hypot(match.ball().x() - athlete.chestX(), match.ball().y() - athlete.chestY());
    return toBall < NEAR_BALL || athlete.airborne() || athlete.dive() > 0.5 ? Mood.GASP : Mood.KEEN;
  }

  private Member member(Limb limb) {
    return Objects.requireNonNull(members.get(limb));
  }
}
