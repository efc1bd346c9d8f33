package toybench.games.ragdollvolleyball.view.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.BoundingBox;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.content.Content;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.games.ragdollvolleyball.RagdollVolleyball;
import toybench.games.ragdollvolleyball.rules.Athlete;
import toybench.games.ragdollvolleyball.rules.Happening;
import toybench.games.ragdollvolleyball.rules.Limb;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Phase;
import toybench.games.ragdollvolleyball.rules.Piece;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.games.ragdollvolleyball.rules.Surface;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Toolkit;
import toybench.ui.game.Comfort;
import toybench.ui.text.Language;
import toybench.ui.text.Words;
import toybench.ui.three.Viewport;

class WorldTest {
  private static final RagdollVolleyball GAME = new RagdollVolleyball();
  private static final Content CONTENT = GAME.content().builtIn();
  private static final Words WORDS =
      new Words(new SimpleObjectProperty<>(Language.ENGLISH))
          .with("toybench.games.ragdollvolleyball.view.words");
  private static final double FRAME = 1.0 / 60;

  private record Settings(boolean reducedMotion, boolean shake) implements Comfort {}

  /** A world in a window, with a match that a bot plays. */
  private static final class Viewing {
    final List<Double> rumbles = new ArrayList<>();
    final World world;
    final Bot<Match> bot = GAME.bot(BotSkill.CASUAL, 1);
    final Match match;

    Viewing(Map<String, Double> numbers, Comfort comfort) {
      Content content = CONTENT.tuned(numbers);
      match = GAME.start(content, RunSetup.choose(GAME, content, 1, null, Map.of()));
      world = new World(() -> comfort, (strength, _) -> rumbles.add(strength), WORDS);
      world.node().resize(1280, 720);
      world.show(match);
      world.enterPlay();
    }

    Viewing(Map<String, Double> numbers) {
      this(numbers, new Settings(false, true));
    }

    void playUntil(Predicate<Match> reached) {
      for (int tick = 0; tick < Ticks.of(300) && !reached.test(match); tick++) {
        match.step(bot.next(match));
        world.onTick(match);
      }
      assertThat(match).matches(reached);
      world.draw(match, 1, FRAME);
    }

    void hold(InputFrame input, double seconds) {
      for (int tick = 0; tick < Ticks.of(seconds); tick++) {
        match.step(input);
        world.onTick(match);
        world.draw(match, 1, FRAME);
      }
    }

    Vector3f drawn(Side side, Limb limb, double along) {
      return world.athlete(side).place(limb).transformPosition(new Vector3f(0, (float) along, 0));
    }

    Node marker() {
      return world.node().lookup("#high-ball");
    }

    Vector3d eye() {
      return new Vector3d(
          ((Viewport) world.node().getChildrenUnmodifiable().getFirst()).lens().eye());
    }
  }

  @BeforeAll
  static void startJavaFx() {
    Toolkit.start();
  }

  @ParameterizedTest
  @CsvSource({"568, 320, 6.5", "1280, 720, 9", "1024, 768, 5", "3840, 2160, 6.5", "5120, 1440, 5"})
  void theWholeCourtIsInViewAndPixelsTurnIntoMetresAndBack(int width, int height, double half) {
    Sight sight = Sight.of(width, height, half, 3.5);
    for (double x : new double[] {-half, 0, half}) {
      for (double y : new double[] {0, Athlete.HIGHEST_TARGET + 1}) {
        Vec2 pixel = sight.toScreen(x, y);
        assertThat(pixel.x()).isBetween(0.0, (double) width);
        assertThat(pixel.y()).isBetween(0.0, (double) height);
        assertThat(sight.toCourt(pixel.x(), pixel.y()).x()).isCloseTo(x, within(1e-9));
        assertThat(sight.toCourt(pixel.x(), pixel.y()).y()).isCloseTo(y, within(1e-9));
      }
    }
  }

  @Test
  void aPointIsDrawnWhereToScreenSays() {
    FxThread.run(() -> {
      Viewing viewing = new Viewing(Map.of());
      viewing.world.draw(viewing.match, 1, FRAME);
      Viewport viewport = (Viewport) viewing.world.node().getChildrenUnmodifiable().getFirst();
      Vector2d pixel = new Vector2d();
      viewport.lens().project(-4, 3, 0, 1280, 720, pixel);
      Vec2 said = viewing.world.toScreen(-4, 3);
      assertThat(pixel.distance(said.x(), said.y())).isLessThan(0.01);
      assertThat(viewing.world.toCourt(pixel.x, pixel.y).y()).isCloseTo(3, within(1e-3));
    });
  }

  @Test
  void everyLimbIsDrawnOnItsBodyBetweenTicks() {
    FxThread.run(() -> {
      Viewing viewing = new Viewing(Map.of());
      viewing.playUntil(match -> match.hits() == 1);
      viewing.world.draw(viewing.match, 0.4, FRAME);
      for (Side side : Side.values()) {
        for (Limb limb : Limb.ALL) {
          Piece piece = viewing.match.athlete(side).limb(limb);
          double along = limb == Limb.HEAD ? 0 : 0.2;
          Vector3f drawn = viewing.drawn(side, limb, along);
          assertThat((double) drawn.x)
              .isCloseTo(piece.x(0.4) - along * Math.sin(piece.angle(0.4)), within(0.01));
          assertThat(drawn.y - drawn.z * Math.tan(Sight.TILT))
              .isCloseTo(piece.y(0.4) + along * Math.cos(piece.angle(0.4)), within(0.01));
        }
      }
    });
  }

  @Test
  void theMarkerShowsOnlyWhileTheBallIsAboveTheView() {
    FxThread.run(() -> {
      Viewing viewing = new Viewing(Map.of("ball.weight", 0.3));
      double top = viewing.world.toCourt(0, 0).y();
      viewing.playUntil(match -> match.ball().y() > top - 0.5);
      assertThat(viewing.marker().isVisible()).isFalse();
      viewing.playUntil(match -> match.ball().y() > top + 0.2);
      assertThat(viewing.marker().isVisible()).isTrue();
      assertThat(((Label) viewing.marker().lookup(".label")).getText())
          .isEqualTo(String.format(Locale.ROOT, "%.1f m", viewing.match.ball().y()));
      viewing.playUntil(match -> match.ball().y() < top);
      assertThat(viewing.marker().isVisible()).isFalse();
    });
  }

  @Test
  void theMarkerPassesUnderTheScoreboardAndIsAtTheTopElsewhere() {
    FxThread.run(() -> {
      Viewing viewing = new Viewing(Map.of("ball.weight", 0.3));
      double top = viewing.world.toCourt(0, 0).y();
      viewing.playUntil(match -> match.ball().y() > top);
      double x = viewing.marker().getTranslateX();
      viewing.world.setScoreboard(new BoundingBox(x + 10, 10, 400, 150));
      viewing.world.draw(viewing.match, 1, 0);
      assertThat(viewing.marker().getTranslateY()).isBetween(160.0, 170.0);
      viewing.world.setScoreboard(new BoundingBox(x + 150, 10, 400, 150));
      viewing.world.draw(viewing.match, 1, 0);
      assertThat(viewing.marker().getTranslateY()).isBetween(0.0, 10.0);
    });
  }

  @Test
  void theNetBelliesAwayFromABodyAndHangsStraightOnceSheLeaves() {
    FxThread.run(() -> {
      Viewing viewing = new Viewing(Map.of());
      viewing.hold(InputFrame.moving(1, 0), 1.5);
      assertThat(viewing.world.net().bulge(1.3)).isGreaterThan(0.2);
      assertThat(viewing.world.net().bulge(0)).isCloseTo(0, within(0.01));
      viewing.hold(InputFrame.moving(-1, 0), 0.5);
      viewing.world.draw(viewing.match, 1, 3);
      assertThat(viewing.world.net().bulge(1.3)).isCloseTo(0, within(0.01));
    });
  }

  @Test
  void theNetBelliesAwayFromTheBallWhereItStruck() {
    FxThread.run(() -> {
      Viewing viewing = new Viewing(Map.of());
      viewing.playUntil(match -> match.ball().y() < 2 && hitsNet(match));
      double way = -Math.signum(viewing.match.ball().x());
      double y = viewing.match.ball().y();
      viewing.hold(InputFrame.NONE, 0.1);
      assertThat(way * viewing.world.net().bulge(y)).isGreaterThan(0.2);
    });
  }

  private static boolean hitsNet(Match match) {
    return match.happenings().stream()
        .anyMatch(
            each -> each instanceof Happening.Bounce bounce && bounce.surface() == Surface.NET);
  }

  @ParameterizedTest
  @CsvSource({"false, true, true", "false, false, false", "true, true, false"})
  void aPointRumblesHardAndShakesOnlyThoseWhoWantIt(boolean calm, boolean shake, boolean shaken) {
    FxThread.run(() -> {
      Viewing viewing = new Viewing(Map.of(), new Settings(calm, shake));
      viewing.playUntil(match -> match.hits() == 1);
      assertThat(viewing.rumbles).isNotEmpty().allMatch(strength -> strength < 0.5);
      Vector3d steady = viewing.eye();
      viewing.playUntil(match -> match.phase() == Phase.POINT);
      assertThat(viewing.rumbles.getLast()).isEqualTo(1);
      assertThat(viewing.eye().distance(steady) > 0.01).isEqualTo(shaken);
    });
  }

  @Test
  void afterTheLastPointTheWinnerGrinsAndTheLoserSitsWithHerJointsClosed() {
    FxThread.run(() -> {
      Viewing viewing = new Viewing(Map.of("match.points", 1.0));
      viewing.playUntil(match -> match.phase() == Phase.OVER);
      viewing.world.enterResult();
      viewing.world.draw(viewing.match, 1, 2);
      Side winner = viewing.match.server();
      Side loser = winner.other();
      assertThat(viewing.world.athlete(winner).face().mood()).isEqualTo(Mood.GRIN);
      assertThat(viewing.world.athlete(loser).face().mood()).isEqualTo(Mood.SULK);
      assertThat(viewing.drawn(winner, Limb.TORSO, 0).y).isGreaterThan(1);
      assertThat(viewing.drawn(loser, Limb.TORSO, 0).y).isBetween(0.2f, 0.6f);
      for (Side side : Side.values()) {
        assertThat(Math.abs(viewing.drawn(side, Limb.TORSO, 0).x))
            .as("clear of the card")
            .isGreaterThan(4);
      }
      Limb thigh = Limb.LEFT_UPPER_LEG;
      Limb shin = Limb.LEFT_LOWER_LEG;
      Vector3f knee = viewing.drawn(loser, thigh, (thigh.width() - thigh.length()) / 2);
      assertThat(knee.distance(viewing.drawn(loser, shin, (shin.length() - shin.width()) / 2)))
          .isLessThan(0.04f);
    });
  }

  @Test
  void theTitlePlaysAMatchOfItsOwnWithoutRumbling() {
    FxThread.run(() -> {
      Viewing viewing = new Viewing(Map.of());
      viewing.world.enterTitle();
      viewing.world.draw(viewing.match, 1, FRAME);
      Vector3f before = viewing.drawn(Side.RIGHT, Limb.HEAD, 0);
      viewing.world.draw(viewing.match, 1, 3);
      assertThat(viewing.drawn(Side.RIGHT, Limb.HEAD, 0).distance(before)).isGreaterThan(0.1f);
      assertThat(viewing.rumbles).isEmpty();
      viewing.world.enterPlay();
      viewing.world.draw(viewing.match, 1, FRAME);
      assertThat((double) viewing.drawn(Side.RIGHT, Limb.HEAD, 0).x)
          .isCloseTo(viewing.match.athlete(Side.RIGHT).limb(Limb.HEAD).x(), within(1e-3));
    });
  }
}
