package toybench.editors.lab.study;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import toybench.editors.lab.setup.Form;
import toybench.editors.tuner.HelpKey;
import toybench.engine.content.Tunable;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** A dialog that finds one tunable by its key or its help. */
final class NumberChooser {
  private static final int MOST_SHOWN = 30;

  private final Desk desk;
  private final Words words;
  private final Consumer<Tunable> choose;
  private final VBox found = Widgets.column("run-rows");
  private final VBox card;

  NumberChooser(Desk desk, Consumer<Tunable> choose) {
    this.desk = desk;
    this.choose = choose;
    words = desk.words();
    TextField search = Widgets.styled(new TextField(), Dialogs.FIRST_FOCUS);
    search.setId("lab-number-search");
    search.setPromptText(words.get("tuner.search"));
    search.textProperty().subscribe(this::list);
    Button cancel = Widgets.button("lab-number-cancel", words.text("cancel"), this::close, "quiet");
    card =
        Dialogs.card(
            "lab-numbers",
            words.text("lab.sweep.choose"),
            search,
            Widgets.styled(new Scroller(found), "number-list"),
            Widgets.growing(cancel));
  }

  void open() {
    desk.dialogs().open(card);
  }

  private void close() {
    desk.dialogs().close(card);
  }

  /** The numbers that setting B changes come first. */
  private void list(String search) {
    List<String> wanted = List.of(search.toLowerCase(Locale.ROOT).split("\\s+", -1));
    List<Tunable> matches =
        desk.experiment().changed().current().tunables().values().stream()
            .filter(tunable -> wanted.stream().allMatch(searchText(tunable)::contains))
            .sorted(
                Comparator.comparing(tunable -> !desk.plan().changes().containsKey(tunable.key())))
            .toList();
    found.getChildren().setAll(matches.stream().limit(MOST_SHOWN).map(this::button).toList());
    if (matches.isEmpty()) {
      found.getChildren().add(Form.text(words.get("tuner.nothing"), "soft"));
    } else if (matches.size() > MOST_SHOWN) {
      found
          .getChildren()
          .add(Form.text(words.get("lab.sweep.more", matches.size() - MOST_SHOWN), "soft"));
    }
  }

  private String searchText(Tunable tunable) {
    return (tunable.key() + " " + tunable.range().help() + " " + HelpKey.help(tunable, words))
        .toLowerCase(Locale.ROOT);
  }

  private Button button(Tunable tunable) {
    Button button =
        Widgets.button(
            "lab-number-" + tunable.key().replace('.', '-'),
            new SimpleStringProperty(tunable.key() + "\n" + HelpKey.help(tunable, words)),
            () -> {
              close();
              choose.accept(tunable);
            },
            "quiet",
            "number-choice");
    button.setWrapText(true);
    button.setMinWidth(0);
    return Widgets.growing(button);
  }
}
