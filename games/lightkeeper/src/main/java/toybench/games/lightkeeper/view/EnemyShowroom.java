package toybench.games.lightkeeper.view;

import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.EnemySpec;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.view.scene.Paddock;
import toybench.games.lightkeeper.view.scene.Stage;
import toybench.ui.game.Showroom;
import toybench.ui.pixel.PixelCanvas;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** An enemy on patrol, as large as a whole scale lets it be, over a line on how to beat it. */
final class EnemyShowroom implements Showroom {
  private final Words words;
  private final Paddock paddock = new Paddock();
  private final StackPane stage = Widgets.styled(new StackPane(), "paddock");
  private final Label pace = Widgets.paragraph("enemy-pace");
  private final Label weakness = Widgets.paragraph("enemy-weakness");
  private final VBox caption = Widgets.column("enemy-caption", pace, weakness);
  private final VBox node = Widgets.column("lightkeeper-showroom", stage, caption);
  private final ObservableValue<Number> displayScale =
      node.sceneProperty()
          .flatMap(Scene::windowProperty)
          .flatMap(Window::renderScaleXProperty)
          .orElse(1);
  private @Nullable PixelCanvas canvas;
  private int across;
  private int down;
  private boolean closed;

  EnemyShowroom(Words words, String stylesheet) {
    this.words = words;
    pace.setId("showroom-pace");
    weakness.setId("showroom-weakness");
    caption.setVisible(false);
    stage.setMinSize(0, 0);
    stage.setPrefSize(0, 0);
    VBox.setVgrow(stage, Priority.ALWAYS);
    node.getStylesheets().add(stylesheet);
    node.setPrefSize(WIDTH, HEIGHT);
    node.setMinSize(0, 0);
  }

  @Override
  public Region node() {
    return node;
  }

  @Override
  public void show(Content content, ContentKind<?> kind, String id) {
    EnemySpec enemy = kind.equals(EnemySpec.KIND) ? content.all(EnemySpec.KIND).get(id) : null;
    caption.setVisible(enemy != null);
    if (enemy == null) {
      paddock.clear();
    } else {
      paddock.show(content, id, enemy);
      double tiles = enemy.speed() / Tile.SIZE;
      pace.textProperty()
          .bind(
              words.text(
                  "showroom." + enemy.gait(), tiles, enemy.beat(), enemy.sway() / Tile.SIZE));
      weakness.textProperty().bind(words.text(enemy.spiky() ? "showroom.spiky" : "showroom.soft"));
      Widgets.mark(weakness, "spiky", enemy.spiky());
    }
    paint();
  }

  /** The patrol is what there is to see, so it goes on with reduced motion too. */
  @Override
  public void frame(double seconds) {
    paddock.advance(seconds);
    paint();
  }

  @Override
  public void close() {
    closed = true;
    paddock.clear();
    canvas = null;
    stage.getChildren().clear();
  }

  private void paint() {
    double width = stage.getWidth() * displayScale.getValue().doubleValue();
    double height = stage.getHeight() * displayScale.getValue().doubleValue();
    Box action = paddock.action();
    int fitting = (int) Math.min(width / action.width(), height / action.height());
    int filling = (int) Math.ceil(Math.max(width / Stage.WIDTH, height / Stage.HEIGHT));
    int times = Math.max(1, Math.max(fitting, filling));
    int columns = (int) width / times;
    int rows = (int) height / times;
    if (closed || columns == 0 || rows == 0) {
      return;
    }
    if (canvas == null || columns != across || rows != down) {
      across = columns;
      down = rows;
      canvas = Widgets.styled(new PixelCanvas(across, down), "paddock");
      stage.getChildren().setAll(canvas);
    }
    canvas.show(paddock.draw(across, down));
  }
}
