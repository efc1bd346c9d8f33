package toybench.games.circuitpuzzle.view;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.view.board.BoardSvg;
import toybench.games.circuitpuzzle.view.menu.Menus;
import toybench.games.circuitpuzzle.view.play.Keys;
import toybench.games.circuitpuzzle.view.play.Konami;
import toybench.games.circuitpuzzle.view.play.PlayScreen;
import toybench.ui.game.Delay;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.game.RunResult;
import toybench.ui.widget.Widgets;

/** The play screen or the menus, with the sounds and the saving that go with them. */
final class CircuitView implements GameView<Puzzle> {
  /** The board has its moment before the result shows. */
  private static final double RESULT_DELAY_SECONDS = 1.1;

  private final GameHost host;
  private final Delay resultDelay = new Delay();
  private final Sounds sounds;
  private final Autosave autosave;
  private final PlayScreen play;
  private final Menus menus;
  private final StackPane root = Widgets.styled(new StackPane(), "circuit-puzzle");
  private final Konami konami = new Konami(this::toggleRainbow);
  private final Keys keys;
  private @Nullable Puzzle puzzle;
  private @Nullable Content played;
  private boolean rainbow;

  CircuitView(GameHost host) {
    this.host = host;
    sounds = new Sounds(host);
    autosave = new Autosave(host);
    play = new PlayScreen(host, konami, sounds::probe);
    menus = new Menus(host, autosave.logbook(), this::exportSvg);
    keys = new Keys(root, konami, play::shortcut);
    root.setMinSize(0, 0);
  }

  @Override
  public Region node() {
    return root;
  }

  @Override
  public void show(Content content, Puzzle state) {
    puzzle = state;
    played = content;
    menus.show(content, state);
  }

  @Override
  public void jumpTo(Puzzle state) {
    play.jumpTo(state);
    sounds.jumpTo(state);
  }

  @Override
  public void enterTitle() {
    resultDelay.cancel();
    autosave.letGo();
    sounds.title();
    root.getChildren().setAll(menus.node());
    menus.openTitle();
  }

  @Override
  public void enterPlay() {
    resultDelay.cancel();
    autosave.letGo();
    root.getChildren().setAll(play.node());
    play.begin(puzzle());
  }

  @Override
  public void enterResult(RunResult result) {
    resultDelay.after(RESULT_DELAY_SECONDS, () -> showResult(result));
  }

  @Override
  public void onTick(Puzzle state) {
    play.onTick(state);
    sounds.onTick(state);
    autosave.onTick(state, Objects.requireNonNull(played));
  }

  @Override
  public void draw(Puzzle state, double betweenTicks, double seconds) {
    sounds.advance(seconds);
    resultDelay.advance(seconds);
    if (play.node().getParent() != null) {
      play.draw(state, betweenTicks, seconds);
    } else {
      menus.draw(seconds);
    }
  }

  @Override
  public Optional<Point2D> onScreen(Vec3 place) {
    return play.onScreen(new Vec2(place.x(), place.y()), root);
  }

  @Override
  public InputFrame interpret(InputFrame input) {
    return play.interpret(input);
  }

  @Override
  public List<InputFrame> savedInputs() {
    return autosave.inputsFor(puzzle());
  }

  @Override
  public boolean back() {
    return menus.node().getParent() != null && menus.back();
  }

  /** Every way out of a run but quitting leads through the pause, so the clock is saved here. */
  @Override
  public Optional<Node> pauseCard() {
    autosave.save();
    return Optional.of(menus.pauseCard(play.pauseControls()));
  }

  @Override
  public void setShowColliders(boolean shown) {
    play.setShowBlocked(shown);
  }

  @Override
  public void close() {
    keys.close();
    autosave.close();
    sounds.close();
  }

  private void showResult(RunResult result) {
    root.getChildren().setAll(menus.node());
    menus.openResult(result);
  }

  private void toggleRainbow() {
    rainbow = !rainbow;
    play.setRainbow(rainbow);
    menus.setRainbow(rainbow);
    sounds.rainbow();
  }

  private void exportSvg() {
    RunSetup setup = host.flow().setup();
    Puzzle shown = puzzle();
    String name =
        shown.endless() ? setup.level() + "-" + setup.seed() + "-" + shown.round() : setup.level();
    String svg = BoardSvg.of(PlayScreen.shown(shown.attempt()), PlayScreen.title(host, shown));
    host.export("circuit-" + name, "svg", svg.getBytes(StandardCharsets.UTF_8));
  }

  private Puzzle puzzle() {
    return Objects.requireNonNull(puzzle);
  }
}
