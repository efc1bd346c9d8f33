package toybench.editors.importing;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import toybench.editors.importing.convert.Imported;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The level that the mapping makes, and under it what is left out or changed. */
final class ResultPane {
  private static final int MOST_LINES = 60;

  private final ImportWords text;
  private final Pictures pictures;
  private final ImageView picture = new ImageView();
  private final VBox account = Widgets.column("import-account");
  private final VBox node;

  ResultPane(ImportWords text, Pictures pictures) {
    this.text = text;
    this.pictures = pictures;
    StackPane frame = Widgets.styled(new StackPane(picture), "import-preview");
    frame.setMinSize(0, 0);
    picture.setId("import-preview");
    picture.setPreserveRatio(true);
    picture.fitWidthProperty().bind(frame.widthProperty().subtract(12));
    picture.fitHeightProperty().bind(frame.heightProperty().subtract(12));
    Scroller scroller = new Scroller(account);
    node = Widgets.column("import-result", frame, scroller);
    for (Region half : List.of(frame, scroller)) {
      half.setPrefSize(1, 1);
      VBox.setVgrow(half, Priority.ALWAYS);
    }
  }

  Region node() {
    return node;
  }

  void clear() {
    picture.setImage(null);
    account.getChildren().clear();
  }

  void refuse(String why) {
    clear();
    list("import.faults", List.of(why), "refusal");
  }

  void show(Imported result) {
    clear();
    picture.setImage(pictures.preview(result.level()));
    list("import.faults", result.faults().stream().map(text::finding).toList(), "refusal");
    List<String> lost = remarks(result, true);
    list("import.changed", remarks(result, false), "soft");
    list(
        "import.leftOut",
        lost.isEmpty() ? List.of(text.words().get("import.nothing")) : lost,
        "soft");
  }

  private List<String> remarks(Imported result, boolean leftOut) {
    return result.remarks().stream()
        .filter(remark -> remark.reason().leftOut() == leftOut)
        .map(text::remark)
        .toList();
  }

  private void list(String heading, List<String> lines, String style) {
    if (!lines.isEmpty()) {
      account.getChildren().add(Widgets.paragraph(text.words().text(heading), "strong"));
    }
    for (String line : lines.subList(0, Math.min(lines.size(), MOST_LINES))) {
      Label label = Widgets.paragraph(style);
      label.setText(line);
      account.getChildren().add(label);
    }
    if (lines.size() > MOST_LINES) {
      account
          .getChildren()
          .add(
              Widgets.paragraph(
                  text.words().text("import.andMore", lines.size() - MOST_LINES), style));
    }
  }
}
