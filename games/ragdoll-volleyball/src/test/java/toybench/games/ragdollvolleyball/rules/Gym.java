package toybench.games.ragdollvolleyball.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.games.ragdollvolleyball.RagdollVolleyball;

/** A match to set scenes in, which keeps all that happened. */
final class Gym {
  static final RagdollVolleyball GAME = new RagdollVolleyball();
  static final Content CONTENT = GAME.content().builtIn();
  static final InputFrame UP = InputFrame.moving(0, -1);

  final Match match;
  private final List<Happening> happened = new ArrayList<>();

  /** For two people, so that nobody moves unasked. */
  Gym(Map<String, Double> numbers) {
    match = new Match(CONTENT.tuned(numbers), setup(Rival.HUMAN, 1));
  }

  Gym() {
    this(Map.of());
  }

  static RunSetup setup(Rival rival, long seed) {
    return RunSetup.choose(GAME, CONTENT, seed, null, Map.of(Rival.OPTION, rival.toString()));
  }

  static InputFrame grab(double x, double y) {
    return new InputFrame(Vec2.ZERO, Vec2.ZERO, new Vec2(x, y), 0).pressing(Action.GRAB);
  }

  Athlete left() {
    return match.athlete(Side.LEFT);
  }

  void step(InputFrame input) {
    match.step(input);
    happened.addAll(match.happenings());
  }

  void play(double seconds, InputFrame input) {
    for (int i = 0; i < Ticks.of(seconds); i++) {
      step(input);
    }
  }

  void rest(double seconds) {
    play(seconds, InputFrame.NONE);
  }

  /** Waits for the serve to drop, and then puts the ball somewhere else. */
  void throwBall(double x, double y, double speedX, double speedY) {
    while (match.phase() != Phase.RALLY) {
      step(InputFrame.NONE);
    }
    Piece ball = match.ball().piece();
    ball.body().setTransform(new org.jbox2d.common.Vec2((float) x, (float) y), 0);
    ball.setSpeed(speedX, speedY);
  }

  void landOn(Side side) {
    throwBall(side.sign() * 1.2, 0.5, 0, -5);
    rest(0.2);
  }

  void dropOnHead(Side side) {
    throwBall(match.athlete(side).chestX(), 2.6, 0, -4);
    rest(0.5);
  }

  <T extends Happening> List<T> all(Class<T> type) {
    return happened.stream().filter(type::isInstance).map(type::cast).toList();
  }
}
