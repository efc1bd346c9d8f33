package toybench.games.ragdollvolleyball.view.hud;

import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import toybench.engine.sim.Vec2;
import toybench.games.ragdollvolleyball.rules.Ball;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Phase;
import toybench.games.ragdollvolleyball.view.world.World;
import toybench.ui.game.GameHost;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.three.Easing;
import toybench.ui.widget.Widgets;

/** The scoreboard, the calls, the hints and the reset button. The shell adds the pause button. */
public final class Hud {
  private static final double OPACITY_OVER_BALL = 0.45;
  private static final double FADE_SECONDS = 0.2;

  /** In a narrower window the scoreboard moves down, under the buttons. */
  private static final double ROOM_BESIDE_BUTTONS = 540;

  private final GameHost host;
  private final World world;
  private final Scoreboard scoreboard;
  private final Calls calls;
  private final Coach coach;
  private final Button reset;
  private final StackPane node;

  public Hud(GameHost host, World world) {
    this.host = host;
    this.world = world;
    Words words = host.words();
    scoreboard = new Scoreboard(words);
    calls = new Calls(words);
    coach = new Coach(host, world);
    reset = Widgets.iconButton("reset", Icon.RESET, words.text("hud.reset"), host.flow()::play);
    // The arrows are a player's keys, and must not wander onto it.
    reset.setFocusTraversable(false);
    scoreboard.node().boundsInParentProperty().subscribe(world::setScoreboard);
    Stream.of(scoreboard.node(), reset).forEach(Widgets::cached);
    VBox top = Widgets.column("hud-top", scoreboard.node(), calls.node());
    top.setMouseTransparent(true);
    top.setMinSize(0, 0);
    coach.node().setMouseTransparent(true);
    StackPane corner = Widgets.styled(new StackPane(reset), "hud-corner");
    corner.setPickOnBounds(false);
    node = new StackPane(coach.node(), top, corner);
    node.setId("hud");
    node.setPickOnBounds(false);
    node.setMinSize(0, 0);
    // Only on a change: before its first layout it has no width, and would start out crowded.
    node.widthProperty()
        .subscribe(
            (_, width) -> Widgets.mark(node, "crowded", width.doubleValue() < ROOM_BESIDE_BUTTONS));
  }

  public Region node() {
    return node;
  }

  /** Turns to another match, in whatever state it is. */
  public void begin(Match match) {
    calls.clear();
    coach.begin(match);
    scoreboard.draw(match, 0, true);
  }

  public void cut(Match match) {
    scoreboard.node().setOpacity(boardOpacity(match));
  }

  /** The reset button leaves with the shell's pause button when the match ends. */
  public void setPlaying(boolean playing) {
    reset.setVisible(playing);
  }

  public void onTick(Match match) {
    calls.onTick(match);
  }

  public void draw(Match match, double seconds) {
    boolean reducedMotion = host.comfort().reducedMotion();
    scoreboard.draw(match, seconds, reducedMotion);
    calls.advance(seconds, reducedMotion);
    coach.draw(match, seconds);
    Region board = scoreboard.node();
    board.setOpacity(
        Easing.toward(board.getOpacity(), boardOpacity(match), seconds / FADE_SECONDS));
  }

  private double boardOpacity(Match match) {
    return hidesBall(match) ? OPACITY_OVER_BALL : 1;
  }

  private boolean hidesBall(Match match) {
    Ball ball = match.ball();
    Vec2 topLeft = world.toScreen(ball.x() - ball.radius(), ball.y() + ball.radius());
    Vec2 right = world.toScreen(ball.x() + ball.radius(), ball.y());
    Bounds board = scoreboard.node().getBoundsInParent();
    return match.phase() == Phase.RALLY
        && topLeft.y() < board.getMaxY()
        && right.x() > board.getMinX()
        && topLeft.x() < board.getMaxX();
  }
}
