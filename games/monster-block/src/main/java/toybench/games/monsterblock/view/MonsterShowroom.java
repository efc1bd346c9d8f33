package toybench.games.monsterblock.view;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Asset;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.json.Decimals;
import toybench.engine.model.fit.ImportFile;
import toybench.games.monsterblock.casting.Casting;
import toybench.games.monsterblock.rules.MonsterSpec;
import toybench.games.monsterblock.rules.Rig;
import toybench.games.monsterblock.rules.Stature;
import toybench.games.monsterblock.view.world.Pedestal;
import toybench.ui.fx.FxThread;
import toybench.ui.game.Comfort;
import toybench.ui.game.Showroom;
import toybench.ui.image.Png;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** A monster on its pedestal, beside what its height comes to. */
final class MonsterShowroom implements Showroom {
  private final Words words;
  private final Comfort comfort;
  private final Pedestal pedestal = new Pedestal();
  private final Label claw = Widgets.label("figure-value");
  private final Label room = Widgets.label("figure-value");
  private final Label tallest = Widgets.label("figure-value");
  private final VBox figures;
  private final HBox node;

  /** Read by {@link #fitModel}, on another thread. */
  private volatile @Nullable Content content;

  MonsterShowroom(Words words, Comfort comfort, String stylesheet) {
    this.words = words;
    this.comfort = comfort;
    figures =
        Widgets.column(
            "showroom-figures",
            figure("claw", claw),
            figure("room", room),
            figure("tallest", tallest));
    figures.setVisible(false);
    node = Widgets.row("monster-showroom", Widgets.growing(pedestal.node()), figures);
    node.getStylesheets().add(stylesheet);
    node.setPrefSize(WIDTH, HEIGHT);
    node.setMinSize(0, 0);
  }

  @Override
  public Region node() {
    return node;
  }

  @Override
  public void show(Content now, ContentKind<?> kind, String id) {
    content = now;
    MonsterSpec monster = takesModel(kind) ? now.all(MonsterSpec.KIND).get(id) : null;
    figures.setVisible(monster != null);
    if (monster == null) {
      pedestal.clear();
      return;
    }
    pedestal.show(monster, now);
    Stature stature = Stature.of(monster, now);
    claw.textProperty().bind(words.text("showroom.metres", stature.clawRange()));
    room.textProperty().bind(words.text("showroom.share", stature.roomToTurn(), stature.avenue()));
    tallest.textProperty().bind(words.text("showroom.metres", stature.tallest()));
  }

  @Override
  public void frame(double seconds) {
    pedestal.frame(seconds, comfort.reducedMotion());
  }

  @Override
  public boolean takesModel(ContentKind<?> kind) {
    return kind.equals(MonsterSpec.KIND);
  }

  /** The monster also gets a portrait, and is made lower if it would be too wide to turn round. */
  @Override
  public FittedModel fitModel(Path file, ContentKind<?> kind, String id) {
    if (!takesModel(kind)) {
      return Showroom.super.fitModel(file, kind, id);
    }
    Asset model = new Asset(Casting.cast(ImportFile.read(file), file.toString()));
    Rig rig = Rig.of(model, file.toString());
    Supplier<Image> draw = () -> Pedestal.portrait(rig, Portraits.PIXELS);
    Image portrait = Platform.isFxApplicationThread() ? draw.get() : FxThread.call(draw);
    String name = UUID.nameUUIDFromBytes(model.bytes()).toString().substring(0, 13);
    String modelFile = "models/" + name + ".glb";
    String portraitFile = "portraits/" + name + ".png";
    SortedMap<String, String> fields =
        new TreeMap<>(Map.of("model", modelFile, "portrait", portraitFile));
    lowered(id, modelFile, model)
        .ifPresent(height -> fields.put("height", Decimals.format(height)));
    return new FittedModel(
        new TreeMap<>(Map.of(modelFile, model, portraitFile, new Asset(Png.encode(portrait)))),
        fields);
  }

  @Override
  public void close() {
    pedestal.clear();
    content = null;
  }

  private Optional<Double> lowered(String id, String file, Asset model) {
    Content known = content;
    MonsterSpec row = known == null ? null : known.all(MonsterSpec.KIND).get(id);
    if (known == null || row == null) {
      return Optional.empty();
    }
    MonsterSpec recast =
        new MonsterSpec(row.name(), row.blurb(), row.height(), file, null, row.portrait());
    double most = Stature.of(recast, known.withAsset(file, model)).tallest();
    return most < row.height() ? Optional.of(most) : Optional.empty();
  }

  private Node figure(String name, Label value) {
    value.setId("showroom-" + name);
    return Widgets.styled(
        Widgets.column("figure", Widgets.paragraph(words.text("showroom." + name), "soft"), value),
        "figure-" + name);
  }
}
