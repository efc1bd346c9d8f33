package toybench.games.ragdollvolleyball.view.world;

import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Vec2;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Phase;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.ui.game.Comfort;
import toybench.ui.game.GameHost;
import toybench.ui.input.Rumble;
import toybench.ui.text.Words;
import toybench.ui.three.FollowCamera;
import toybench.ui.three.Lens;
import toybench.ui.three.Rgb;
import toybench.ui.three.Viewpoint;
import toybench.ui.three.Viewport;

/** A match as it is seen. Use it on the JavaFX thread. The teams' colours are in {@link Teams}. */
public final class World implements AutoCloseable {
  private static final double CAMERA_DISTANCE = 60;

  private final Supplier<Comfort> comfort;
  private final Rumble rumble;
  private final Viewport viewport = new Viewport(Rgb.colour(Paint.HIGH_WALL), Lens.parallel());
  private final FollowCamera camera = new FollowCamera(viewport.lens());
  private final Viewpoint viewpoint = new Viewpoint();
  private final HighBall highBall;
  private final StackPane node;
  private final Cast cast;
  private @Nullable Match given;
  private @Nullable Match shown;
  private @Nullable Exhibition exhibition;
  private boolean title;

  public World(GameHost host) {
    this(host::comfort, host, host.words());
  }

  World(Supplier<Comfort> comfort, Rumble rumble, Words words) {
    this.comfort = comfort;
    this.rumble = rumble;
    highBall = new HighBall(words);
    node = new StackPane(viewport, highBall.node());
    Layers layers = new Layers();
    cast = new Cast(layers, viewport.lens());
    viewport.world().getChildren().addAll(layers.nodes());
    viewport.lens().setClip(1, 2 * CAMERA_DISTANCE);
    node.setMinSize(0, 0);
  }

  public Region node() {
    return node;
  }

  /** Shows a match in whatever state it is in. Only what has changed is rebuilt. */
  public void show(Match match) {
    given = match;
    if (!title) {
      cutTo(match);
    }
  }

  /** Ends the shake, and all that was fading. */
  public void cut() {
    camera.cut();
    cast.settle();
  }

  /** Until play begins, a match of its own is shown in place of the one that it is given. */
  public void enterTitle() {
    title = true;
  }

  public void enterPlay() {
    title = false;
    exhibition = null;
    if (given != null) {
      cutTo(given);
    }
  }

  public void enterResult() {
    enterPlay();
  }

  /** Call it after every tick. It also rumbles. */
  public void onTick(Match match) {
    if (title) {
      return;
    }
    cutTo(match);
    cast.setCalm(comfort.get().reducedMotion());
    cast.onTick(match);
    Jolt jolt = Jolt.of(match);
    if (jolt.rumble() > 0) {
      rumble.rumble(jolt.rumble(), jolt.seconds());
    }
    if (jolt.shake() > 0 && comfort.get().shake() && !comfort.get().reducedMotion()) {
      camera.shake(0.3 * jolt.shake(), jolt.shake(), 0);
    }
  }

  /**
   * Call it once a frame.
   *
   * @param betweenTicks how far the frame is from the last tick but one to the last, from 0 to 1
   * @param seconds the time that motion advances by; 0 while paused
   */
  public void draw(Match match, double betweenTicks, double seconds) {
    cast.setCalm(comfort.get().reducedMotion());
    if (title) {
      drawExhibition(comfort.get().reducedMotion() ? 0 : seconds);
    } else {
      drawMatch(match, betweenTicks, seconds);
    }
  }

  /** From the node's pixels to metres on the plane of play. A shake does not count. */
  public Vec2 toCourt(double x, double y) {
    return sight().toCourt(x, y);
  }

  /** From metres on the plane of play to the node's pixels. */
  public Vec2 toScreen(double x, double y) {
    return sight().toScreen(x, y);
  }

  /** Where the scoreboard is, in the node's pixels, for the high ball's marker to pass under. */
  public void setScoreboard(Bounds bounds) {
    highBall.passUnder(bounds);
  }

  public void setShowColliders(boolean wanted) {
    cast.setShowColliders(wanted);
  }

  /** A match is ready as soon as {@link #show} returns. */
  public boolean loading() {
    return given == null;
  }

  @Override
  public void close() {
    viewport.world().getChildren().clear();
    exhibition = null;
  }

  AthleteView athlete(Side side) {
    return cast.athlete(side);
  }

  NetView net() {
    return cast.net();
  }

  private void drawExhibition(double seconds) {
    if (exhibition == null || exhibition.over()) {
      exhibition = new Exhibition();
    }
    Match match = exhibition.match();
    cutTo(match);
    exhibition.advance(seconds, () -> cast.onTick(match));
    drawMatch(match, exhibition.betweenTicks(), seconds);
  }

  private void drawMatch(Match match, double blend, double seconds) {
    cutTo(match);
    Sight sight = sight();
    viewport.lens().setViewHeight(sight.metres());
    viewpoint
        .target()
        .set(0, sight.middle(), 0)
        .fma(CAMERA_DISTANCE, Sight.TO_VIEWER, viewpoint.eye());
    camera.follow(viewpoint, 0, seconds);
    cast.draw(match, sight, title, blend, seconds);
    highBall.draw(match.ball(), !title && match.phase() != Phase.OVER, sight, blend);
  }

  private void cutTo(Match match) {
    if (!match.equals(shown)) {
      shown = match;
      cast.begin(match);
    }
  }

  private Sight sight() {
    return shown == null
        ? new Sight(1, 1, 1)
        : Sight.of(node.getWidth(), node.getHeight(), shown.halfWidth(), shown.net().height());
  }
}
