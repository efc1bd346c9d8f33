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
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.engine.content.LiveContent;
import toybench.engine.content.Tunable;
import toybench.ui.text.Words;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** Every tunable, in groups, under a search field. */
public final class ValueList {
  /**
   * With more rows than this, the groups of single items start folded: a row on screen is costly.
   */
  private static final int MOST_UNFOLDED = 120;

  /** More rows and headings than a tall window shows. */
  private static final int FIRST_SLICE = 14;

  private static final int SLICE = 4;

  /** A group's heading, which is selected while the group is unfolded, and its rows. */
  private record Section(ToggleButton heading, List<ValueRow> rows) {}

  private final LiveContent content;
  private final Runnable onEntered;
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
  private List<Node> due = List.of();
  private int allowed = Integer.MAX_VALUE;

  /** {@code onEntered} is run once Enter has ended a search, or given a field a good value. */
  public ValueList(LiveContent content, Words words, Runnable onEntered) {
    this.content = content;
    this.onEntered = onEntered;
    this.words = words;
    shipped = content.pack().builtIn().tunables();
    search.setId("tuner-search");
    search.setOnAction(_ -> onEntered.run());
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

  public Node node() {
    return node;
  }

  /**
   * Keeps all but the first rows back for {@link #addSlice} to add. Styling a hundred at once would
   * stop a running game for a second.
   */
  void fillGradually() {
    allowed = FIRST_SLICE;
    arrange();
  }

  /** Adds some of the rows that were kept back, and says whether there were any. */
  boolean addSlice() {
    int shown = list.getChildren().size();
    if (shown == due.size()) {
      return false;
    }
    allowed = shown + SLICE;
    list.getChildren().addAll(due.subList(shown, Math.min(allowed, due.size())));
    if (allowed >= due.size()) {
      allowed = Integer.MAX_VALUE;
    }
    return true;
  }

  public void focusSearch() {
    search.requestFocus();
  }

  public void refresh() {
    SequencedMap<String, Tunable> now = content.current().tunables();
    Map<String, Tunable> baseline = content.baseline().tunables();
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
    for (Tunable tunable : tunables) {
      ValueRow row = new ValueRow(tunable, content, words, onEntered);
      rows.put(tunable.key(), row);
      boolean folded = tunables.size() > MOST_UNFOLDED && tunable.file().contains("/");
      sections.computeIfAbsent(tunable.group(), group -> section(group, folded)).rows().add(row);
    }
    filter();
  }

  private Section section(String group, boolean folded) {
    ToggleButton heading = Widgets.styled(new ToggleButton(), "group-heading");
    heading.setId("group-" + group.replace('.', '-'));
    heading.setMnemonicParsing(false);
    heading.setWrapText(true);
    heading.setMinHeight(Region.USE_PREF_SIZE);
    heading.setSelected(!folded);
    heading
        .textProperty()
        .bind(heading.selectedProperty().map(open -> group.replace('.', ' ') + (open ? "" : " +")));
    heading.setOnAction(_ -> {
      arrange();
      heading.requestFocus();
    });
    return new Section(heading, new ArrayList<>());
  }

  private void filter() {
    arrange();
    scroller.setVvalue(0);
  }

  /**
   * A row stays if it has every word of the search in its key or its help. A search unfolds all.
   */
  private void arrange() {
    List<String> wanted = List.of(search.getText().toLowerCase(Locale.ROOT).split("\\s+", -1));
    boolean searching = !search.getText().isBlank() || onlyChanged.isSelected();
    List<Node> shown = new ArrayList<>();
    for (Section section : sections.values()) {
      List<Node> found =
          section.rows().stream()
              .filter(row -> wanted.stream().allMatch(row.searchText()::contains))
              .filter(row -> row.changed() || !onlyChanged.isSelected())
              .<Node>map(ValueRow::node)
              .toList();
      if (!found.isEmpty()) {
        shown.add(section.heading());
        shown.addAll(searching || section.heading().isSelected() ? found : List.of());
      }
    }
    due = shown.isEmpty() ? List.of(nothingFound) : shown;
    list.getChildren().setAll(due.subList(0, Math.min(allowed, due.size())));
  }
}
