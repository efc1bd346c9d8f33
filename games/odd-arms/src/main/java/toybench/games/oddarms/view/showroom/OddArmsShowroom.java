package toybench.games.oddarms.view.showroom;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.games.oddarms.rules.FiringRange;
import toybench.games.oddarms.rules.spec.EnemySpec;
import toybench.games.oddarms.rules.spec.HeroSpec;
import toybench.games.oddarms.rules.spec.LoadoutSpec;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.rules.spec.UpgradeSpec;
import toybench.games.oddarms.rules.spec.WeaponSpec;
import toybench.games.oddarms.view.looks.Wardrobe;
import toybench.ui.game.Comfort;
import toybench.ui.game.Showroom;
import toybench.ui.text.Words;
import toybench.ui.theme.Theme;
import toybench.ui.widget.Choices;
import toybench.ui.widget.Widgets;

/** A row of the Loadout editor on a stage, over a plaque with what the firing range measured. */
public final class OddArmsShowroom implements Showroom {
  private static final String WORDS = "toybench.games.oddarms.view.showroom.words";
  private static final Map<ContentKind<?>, Slot.Kind> MODELLED =
      Map.of(
          HeroSpec.KIND, Slot.Kind.HERO,
          WeaponSpec.KIND, Slot.Kind.WEAPON,
          EnemySpec.KIND, Slot.Kind.ENEMY);

  private record Row(Content content, ContentKind<?> kind, String id) {}

  private final Words words;
  private final Comfort comfort;
  private final @Nullable Stage stage;
  private final ObjectProperty<Stage.View> view = new SimpleObjectProperty<>(Stage.View.TURNTABLE);

  /** Each table keeps the view that it was last seen in. */
  private final Map<ContentKind<?>, Stage.View> views =
      new HashMap<>(Map.of(WeaponSpec.KIND, Stage.View.RANGE, UpgradeSpec.KIND, Stage.View.RANGE));

  private final Label rate = Widgets.label("range-rate");
  private final Label unit;
  private final Label remark = Widgets.paragraph("showroom-remark");
  private final HBox switcher;
  private final VBox node;
  private @Nullable Row row;
  private @Nullable Exhibit exhibit;

  /** Without 3D graphics it says so, and has only the plaque. */
  public OddArmsShowroom(Words shared, Comfort comfort, boolean has3d) {
    this.comfort = comfort;
    words = shared.with(Wardrobe.WORDS).with(WORDS);
    stage = has3d ? new Stage() : null;
    Choices<Stage.View> choices = new Choices<>("showroom-view", view);
    for (Stage.View each : Stage.View.values()) {
      choices.add(each, words.text("showroom." + each));
    }
    switcher = Widgets.styled(choices.node(), "showroom-views");
    switcher.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    view.subscribe((_, _) -> restage());

    Region top = stage == null ? Showroom.without3d(shared).node() : staged(stage);
    Widgets.styled(top, "showroom-floor");
    top.setMinSize(0, 0);
    VBox.setVgrow(top, Priority.ALWAYS);
    rate.setId("range-dps");
    rate.setMinWidth(Region.USE_PREF_SIZE);
    remark.setId("showroom-remark");
    unit = Widgets.paragraph(words.text("showroom.rate", FiringRange.DUMMIES), "range-unit");
    HBox plaque =
        Widgets.row(
            "showroom-plaque",
            rate,
            Widgets.growing(Widgets.column("showroom-facts", unit, remark)));
    plaque.setMinHeight(Region.USE_PREF_SIZE);
    node = Widgets.column("odd-showroom", top, plaque);
    node.setPrefSize(WIDTH, HEIGHT);
    node.setMinSize(0, 0);
    node.getStylesheets().add(Theme.resource(OddArmsShowroom.class, "showroom.css"));
    describe("showroom.nothing");
  }

  @Override
  public Region node() {
    return node;
  }

  @Override
  public void show(Content content, ContentKind<?> kind, String id) {
    Row next = new Row(content, kind, id);
    if (next.equals(row)) {
      return;
    }
    // With no row, the change of view below is not taken for the user's.
    row = null;
    exhibit = Exhibit.of(content, kind, id).orElse(null);
    view.set(views.getOrDefault(kind, Stage.View.TURNTABLE));
    row = next;
    boolean unplayable = kind.equals(LoadoutSpec.KIND) && content.all(kind).containsKey(id);
    describe(unplayable ? "showroom.unplayable" : "showroom.nothing");
    restage();
  }

  @Override
  public void frame(double seconds) {
    if (stage != null) {
      stage.frame(seconds, comfort.reducedMotion());
      Widgets.mark(node, "loading", stage.loading());
    }
  }

  @Override
  public boolean takesModel(ContentKind<?> kind) {
    return MODELLED.containsKey(kind);
  }

  @Override
  public FittedModel fitModel(Path file, ContentKind<?> kind, String id) {
    Slot.Kind modelled = MODELLED.get(kind);
    return modelled == null
        ? Showroom.super.fitModel(file, kind, id)
        : PackModel.of(file, new Slot(modelled, id));
  }

  @Override
  public void close() {
    if (stage != null) {
      stage.close();
    }
  }

  private Region staged(Stage shown) {
    Label loading = Widgets.label(words.text("showroom.loading"), "showroom-loading");
    Label trouble =
        Widgets.paragraph(
            words.following(
                () -> words.get("looks.stand_in", shown.trouble().getValue()), shown.trouble()),
            "showroom-trouble");
    trouble.setId("showroom-trouble");
    trouble.setMaxWidth(Double.MAX_VALUE);
    shown.trouble().subscribe(why -> Widgets.show(trouble, !why.isEmpty()));
    StackPane.setAlignment(switcher, Pos.BOTTOM_RIGHT);
    StackPane.setAlignment(loading, Pos.BOTTOM_LEFT);
    StackPane.setAlignment(trouble, Pos.TOP_CENTER);
    return new StackPane(shown.node(), trouble, loading, switcher);
  }

  private void describe(String keyForNoExhibit) {
    Exhibit shown = exhibit;
    boolean measured = shown != null && shown.damageRate().isPresent();
    Widgets.show(rate, measured);
    Widgets.show(unit, measured);
    Widgets.show(switcher, shown != null);
    if (shown == null) {
      remark.textProperty().bind(words.text(keyForNoExhibit));
      return;
    }
    shown
        .damageRate()
        .ifPresent(value -> rate.textProperty().bind(words.text("showroom.figure", value)));
    remark.textProperty().bind(words.following(() -> shown.remark().apply(words)));
  }

  private void restage() {
    if (stage == null || row == null) {
      return;
    }
    views.put(row.kind(), view.get());
    if (exhibit == null) {
      stage.clear();
    } else {
      stage.show(row.content(), exhibit, view.get());
    }
  }
}
