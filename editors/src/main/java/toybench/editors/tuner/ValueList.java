package toybench.editors.tuner;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import toybench.engine.content.Tunable;
import toybench.ui.text.Words;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** Every tunable, in groups, under a search field. */
final class ValueList {
  private record Section(Label heading, List<ValueRow> rows) {}

  private final TunerTarget target;
  private final Words words;
  private final Map<String, Tunable> shipped;
  private final TextField search = new TextField();
  private final ToggleButton onlyChanged;
  private final Label nothingFound;
  private final VBox list = Widgets.column("value-list");
  private final Scroller scroller = new Scroller(list);
  private final SequencedMap<String, ValueRow> rows = new LinkedHashMap<>();
  private final Map<String, Section> sections = new LinkedHashMap<>();
  private final VBox node;

  ValueList(TunerTarget target, Words words) {
    this.target = target;
    this.words = words;
    shipped = target.content().pack().builtIn().tunables();
    search.setId("tuner-search");
    search.promptTextProperty().bind(words.text("tuner.search"));
    onlyChanged = Widgets.toggle("tuner-changed", words.text("tuner.changed", 0));
    nothingFound = Widgets.paragraph(words.text("tuner.nothing"), "soft");
    VBox.setVgrow(scroller, Priority.ALWAYS);
    scroller.getStyleClass().add("value-scroller");
    node =
        Widgets.column(
            "tuner-page",
            Widgets.row("search-row", Widgets.growing(search), onlyChanged),
            scroller);
    refresh();
    search.textProperty().subscribe(this::filter);
    onlyChanged.selectedProperty().subscribe(this::filter);
  }

  Node node() {
    return node;
  }

  void refresh() {
    SequencedMap<String, Tunable> now = target.content().current().tunables();
    Map<String, Tunable> baseline = target.content().baseline().tunables();
    if (!rows.keySet().equals(now.keySet())) {
      rebuild(now.values());
    }
    now.forEach((key, tunable) -> {
      Tunable saved = baseline.getOrDefault(key, tunable);
      ValueRow row = Objects.requireNonNull(rows.get(key));
      row.show(tunable.value(), saved.value(), shipped.getOrDefault(key, saved).value());
    });
    onlyChanged
        .textProperty()
        .bind(
            words.text("tuner.changed", rows.values().stream().filter(ValueRow::changed).count()));
  }

  private void rebuild(Collection<Tunable> tunables) {
    rows.clear();
    sections.clear();
    list.getChildren().setAll(nothingFound);
    for (Tunable tunable : tunables) {
      ValueRow row = new ValueRow(tunable, target, words);
      rows.put(tunable.key(), row);
      sections.computeIfAbsent(tunable.group(), this::section).rows().add(row);
      list.getChildren().add(row.node());
    }
    filter();
  }

  private Section section(String group) {
    Label heading = Widgets.paragraph("group-heading");
    heading.setText(group.replace('.', ' '));
    list.getChildren().add(heading);
    return new Section(heading, new ArrayList<>());
  }

  /** A row stays if it has every word of the search in its key or its help. */
  private void filter() {
    List<String> wanted = List.of(search.getText().toLowerCase(Locale.ROOT).split("\\s+", -1));
    boolean any = false;
    for (Section section : sections.values()) {
      boolean anyInSection = false;
      for (ValueRow row : section.rows()) {
        boolean shown =
            wanted.stream().allMatch(row.searchText()::contains)
                && (row.changed() || !onlyChanged.isSelected());
        Widgets.show(row.node(), shown);
        anyInSection |= shown;
      }
      Widgets.show(section.heading(), anyInSection);
      any |= anyInSection;
    }
    Widgets.show(nothingFound, !any);
    scroller.setVvalue(0);
  }
}
