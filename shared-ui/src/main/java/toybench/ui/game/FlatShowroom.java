package toybench.ui.game;

import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** What stands in for a showroom on a computer without 3D graphics. */
final class FlatShowroom implements Showroom {
  private final StackPane node;

  FlatShowroom(Words words) {
    node = new StackPane(Widgets.paragraph(words.text("showroom.no3d")));
    node.setId("showroom-no3d");
    node.setPrefSize(WIDTH, HEIGHT);
  }

  @Override
  public Region node() {
    return node;
  }

  @Override
  public void show(Content content, ContentKind<?> kind, String id) {}

  @Override
  public void frame(double seconds) {}
}
