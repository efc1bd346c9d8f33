package toybench.editors.frame;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import toybench.editors.document.Draft;
import toybench.engine.BadInputException;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Notices;
import toybench.ui.widget.Widgets;

/** Says that another program has changed a draft's file. It takes no focus, and blocks nothing. */
final class DiskBanner {
  private static final double ROOM_FOR_ONE_ROW = 600;

  private DiskBanner() {}

  static Region create(Words words, Draft<?> draft, Notices notices, Runnable save) {
    Label text = Widgets.growing(Widgets.paragraph("strong"));
    Runnable reload =
        () -> {
          try {
            draft.reload();
          } catch (BadInputException unreadable) {
            notices.warn(String.valueOf(unreadable.getMessage()));
          }
        };
    Button theirs = Widgets.button("disk-reload", words.text("disk.reload"), reload);
    Button mine = Widgets.button("disk-keep", words.text("disk.keep"), save);
    theirs.setFocusTraversable(false);
    mine.setFocusTraversable(false);
    HBox message = Widgets.row("disk-message", Icon.WARNING.node(), text);
    HBox answers = Widgets.row("disk-answers", theirs, mine);
    BorderPane banner = Widgets.styled(new BorderPane(message), "disk-banner");
    banner
        .widthProperty()
        .map(width -> width.doubleValue() >= ROOM_FOR_ONE_ROW)
        .subscribe(beside -> {
          banner.getChildren().remove(answers);
          (beside ? banner.rightProperty() : banner.bottomProperty()).set(answers);
        });
    banner.setId("disk-banner");
    draft
        .disk()
        .subscribe(disk -> {
          Widgets.show(banner, disk != Draft.Disk.SAME);
          Widgets.show(theirs, disk == Draft.Disk.CHANGED);
          text.setText(disk == Draft.Disk.SAME ? "" : words.get("disk." + Words.keyOf(disk)));
        });
    return banner;
  }
}
