package toybench.assets.models;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Background;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import toybench.engine.model.Bounds;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.ui.three.ModelPicture;
import toybench.ui.three.ModelView;

/** One labelled picture of many models: each from several sides, and frames of every clip. */
public final class ContactSheet {
  private static final int CELL = 240;
  private static final int COLUMNS = 8;
  private static final Color PAPER = Color.web("#e9e4d6");

  /** How far into a clip each frame is. They crowd the start, where blows land. */
  private static final List<Float> MOMENTS = List.of(0.1f, 0.24f, 0.45f, 0.75f);

  private record Angle(String name, double yaw, double pitch) {}

  private static final Angle GAME = new Angle("from above", 40, 35);
  private static final Angle BEHIND = new Angle("from behind", 235, 35);
  private static final Angle ACTION = new Angle("three-quarter", 55, 15);
  private static final List<Angle> TURNAROUND =
      List.of(GAME, new Angle("from +X", 90, 5), new Angle("from +Z", 0, 5), BEHIND);

  private ContactSheet() {}

  /** Call it on the JavaFX thread. */
  public static Image draw(List<ModelSource> sources) {
    TilePane sheet = new TilePane();
    sheet.setPrefColumns(COLUMNS);
    sheet.setPadding(new Insets(8));
    sheet.setBackground(Background.fill(PAPER));
    sources.forEach(source -> sheet.getChildren().addAll(cells(source.name(), source.build())));
    return new Scene(sheet).snapshot(null);
  }

  private static List<Node> cells(String name, Model model) {
    ModelView view = new ModelView(model);
    Bounds bounds = view.pose().bounds();
    String facts =
        String.format(
            Locale.ROOT,
            "%d triangles, %.2f × %.2f × %.2f",
            model.triangleCount(),
            bounds.width(),
            bounds.height(),
            bounds.depth());
    List<Node> cells = new ArrayList<>();
    for (Angle angle : model.clips().isEmpty() ? List.of(GAME, BEHIND) : TURNAROUND) {
      cells.add(cell(view, angle, name, cells.isEmpty() ? facts : angle.name()));
    }
    for (Clip clip : model.clips()) {
      for (float moment : MOMENTS) {
        float seconds = moment * clip.seconds();
        view.pose().blend(clip, seconds, 1);
        view.refresh();
        String frame = String.format(Locale.ROOT, "%s at %.2f s", clip.name(), seconds);
        cells.add(cell(view, ACTION, name, frame));
      }
    }
    return cells;
  }

  private static Node cell(ModelView view, Angle angle, String name, String detail) {
    Image picture = new ModelPicture(CELL, CELL, angle.yaw(), angle.pitch()).render(view);
    Text label = new Text(name + "\n" + detail);
    label.setFont(Typeface.PLAIN.load(12));
    label.setTextAlignment(TextAlignment.CENTER);
    VBox cell = new VBox(new ImageView(picture), label);
    cell.setAlignment(Pos.CENTER);
    return cell;
  }
}
