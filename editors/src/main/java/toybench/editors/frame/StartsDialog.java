package toybench.editors.frame;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import toybench.ui.text.Words;
import toybench.ui.widget.CardFace;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** Asks what a new document starts from: a template, or a copy of a built-in one. */
public final class StartsDialog<D> {
  /** The width of a start's picture. */
  public static final int PICTURE_WIDTH = 168;

  /** One thing to start from. */
  public record Start<D>(String id, String name, String tip, Node picture, D state) {}

  private final Words words;
  private final Dialogs dialogs;
  private final Consumer<D> begin;
  private final VBox card;

  public StartsDialog(
      String id, ObservableValue<String> title, Words words, Dialogs dialogs, Consumer<D> begin) {
    this.words = words;
    this.dialogs = dialogs;
    this.begin = begin;
    card = Dialogs.card(id, title);
  }

  public void open(List<Start<D>> templates, List<Start<D>> copies) {
    open(templates, copies, List.of());
  }

  /** {@code others} are further ways to start, which end in {@link #choose}. */
  public void open(List<Start<D>> templates, List<Start<D>> copies, List<Node> others) {
    List<Node> parts = card.getChildren();
    parts.add(choices("template-", templates));
    if (!copies.isEmpty()) {
      parts.add(Widgets.paragraph(words.text("new.copy"), "strong"));
      parts.add(choices("copy-", copies));
    }
    parts.addAll(others);
    parts.add(
        Widgets.button("new-cancel", words.text("cancel"), () -> dialogs.close(card), "quiet"));
    dialogs.openWide(card);
  }

  public void choose(D state) {
    dialogs.close(card);
    begin.accept(state);
  }

  private Node choices(String prefix, List<Start<D>> starts) {
    FlowPane choices = Widgets.styled(new FlowPane(), "starts");
    for (Start<D> start : starts) {

      Button button =
          Widgets.button(
              prefix + start.id(),
              new SimpleStringProperty(start.name()),
              () -> choose(start.state()),
              "start",
              Dialogs.FIRST_FOCUS);
      button.setGraphic(
          new CardFace(
              "start-face",
              start.picture(),
              Widgets.paragraph(new SimpleStringProperty(start.name()), "strong"),
              Widgets.paragraph(new SimpleStringProperty(start.tip()), "soft")));
      choices.getChildren().add(button);
    }
    return choices;
  }
}
