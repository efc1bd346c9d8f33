package toybench.games.starcatch.view;

import java.util.Objects;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.space.Vec3;
import toybench.games.starcatch.rules.Sky;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.game.RunResult;
import toybench.ui.game.Screens;
import toybench.ui.hud.Readout;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** The field, under the title, the score or the result. */
final class StarCatchView implements GameView<Sky> {
  private final GameHost host;
  private final Words words;
  private final Field field = new Field();
  private final Readout score;
  private final Screens screens;
  private @Nullable Sky sky;

  StarCatchView(GameHost host) {
    this.host = host;
    words = host.words();
    score = new Readout("hud-score", words::number, 0.3);
    screens = new Screens(host, field.node(), "star-catch");
  }

  @Override
  public Region node() {
    return screens.node();
  }

  @Override
  public void show(Content content, Sky state) {
    sky = state;
  }

  @Override
  public void enterTitle() {
    showMenu(
        words.text("game.title"),
        Widgets.button("all-games", words.text("allGames"), host.flow()::leave));
  }

  @Override
  public void enterPlay() {
    screens.show(score.node());
  }

  @Override
  public void enterResult(RunResult result) {
    showMenu(
        words.text("result.caught", Objects.requireNonNull(sky).score()),
        Widgets.button("watch", words.text("result.watch"), host.flow()::watchAgain));
  }

  @Override
  public void draw(Sky state, double betweenTicks, double seconds) {
    field.draw(state);
    score.show(state.score(), seconds, host.comfort().reducedMotion());
  }

  @Override
  public Optional<Point2D> onScreen(Vec3 place) {
    return Optional.of(field.onScreen(place.x(), place.y()));
  }

  private void showMenu(ObservableValue<String> heading, Button other) {
    Button play =
        Widgets.button(
            "play", words.text("play"), host.flow()::play, "primary", Dialogs.FIRST_FOCUS);
    screens.showMenu(Widgets.column("menu-card", Widgets.label(heading, "heading"), play, other));
  }
}
