package toybench.games.ragdollvolleyball.view.hud;

import javafx.geometry.Pos;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import toybench.engine.sim.Vec2;
import toybench.games.ragdollvolleyball.rules.Athlete;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Phase;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.games.ragdollvolleyball.view.parts.KeyHints;
import toybench.games.ragdollvolleyball.view.parts.Pictogram;
import toybench.games.ragdollvolleyball.view.world.World;
import toybench.ui.game.GameHost;
import toybench.ui.game.RunKind;
import toybench.ui.input.Device;
import toybench.ui.three.Easing;
import toybench.ui.widget.Widgets;

/** Tells new players the controls, and shows the first serve with a finger. */
final class Coach {
  /** By then the players have shown that they know how. */
  private static final int HITS_TO_LEARN = 6;

  private static final double DEMONSTRATION_SECONDS = 1.4;

  private final GameHost host;
  private final World world;
  private final Region finger = Pictogram.FINGER.node();
  private final StackPane hints = Widgets.styled(new StackPane(), "hints");
  private final StackPane node = new StackPane(hints, finger);
  private boolean wanted;
  private boolean pulled;
  private double clock;

  Coach(GameHost host, World world) {
    this.host = host;
    this.world = world;
    hints.setId("hud-hints");
    finger.setId("hud-finger");
    StackPane.setAlignment(finger, Pos.TOP_LEFT);
    node.getStyleClass().add("coach");
  }

  Region node() {
    return node;
  }

  /** Whoever has a best score against this opponent needs no telling; a guest may. */
  void begin(Match match) {
    wanted = host.flow().best() == 0;
    pulled = match.hits() > 0;
    clock = 0;
    hints.getChildren().setAll(KeyHints.create(host, match.rival()));
  }

  void draw(Match match, double seconds) {
    clock += seconds;
    pulled |= match.athlete(Side.LEFT).held();
    RunKind kind = host.flow().kind();
    boolean teaching =
        wanted
            && match.hits() < HITS_TO_LEARN
            && match.phase() != Phase.OVER
            && (kind == RunKind.RANKED || kind == RunKind.TUNED);
    hints.setVisible(teaching);
    finger.setVisible(
        teaching
            && !pulled
            && match.phase() == Phase.SERVE
            && match.server() == Side.LEFT
            && host.controls().device().get() != Device.GAMEPAD);
    if (finger.isVisible()) {
      demonstrate(match);
    }
  }

  private void demonstrate(Match match) {
    Athlete athlete = match.athlete(Side.LEFT);
    double share = host.comfort().reducedMotion() ? 0.5 : clock / DEMONSTRATION_SECONDS % 1;
    double way = Easing.out(1.6 * share - 0.3);
    Vec2 tip =
        world.toScreen(
            Easing.mix(athlete.chestX(), match.ball().x(), way),
            Easing.mix(athlete.chestY(), match.ball().y() - match.ball().radius(), way));
    finger.setTranslateX(tip.x() - finger.getWidth() / 2);
    finger.setTranslateY(tip.y());
    finger.setOpacity(Math.min(1, 8 * Math.min(share, 1 - share)));
  }
}
