package toybench.games.oddarms.view.looks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import toybench.engine.content.Asset;
import toybench.engine.content.Content;
import toybench.engine.document.UserFiles;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.fit.Allowance;
import toybench.engine.model.fit.Fitting;
import toybench.engine.model.fit.Progress;
import toybench.engine.model.fit.QuarterTurn;
import toybench.engine.model.fit.Slimming;
import toybench.engine.model.gltf.GlbReader;
import toybench.engine.model.gltf.GlbWriter;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;
import toybench.games.oddarms.OddArms;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.saves.ModelSet;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Toolkit;
import toybench.ui.text.Language;
import toybench.ui.text.Words;

class WardrobeTest {
  private static final Content SHIPPED = new OddArms().content().builtIn();
  private static final Slot CAT = Slot.hero("cat");
  private static final Slot BANANA = Slot.weapon("banana");
  private static final Asset BROKEN = new Asset("Kaydara FBX".getBytes(StandardCharsets.US_ASCII));
  private static final Model BRICK = new ModelBuilder().add(0xff0000, Shapes.box(1, 2, 1)).build();

  private final List<String> warnings = new CopyOnWriteArrayList<>();
  @TempDir Path folder;
  private Wardrobe wardrobe;

  @BeforeAll
  static void startJavaFx() {
    Toolkit.start();
  }

  @AfterEach
  void close() {
    if (wardrobe != null) {
      FxThread.run(wardrobe::close);
    }
  }

  @ParameterizedTest
  @EnumSource
  void theShippedModelsAreWithinTheirAllowances(ModelSet set) {
    Slot.looks(SHIPPED)
        .forEach((slot, look) -> {
          StockFile file = Hanger.of(look, SHIPPED).file(set);
          Model model = GlbReader.read(file.asset().bytes(), file.name());
          Model slimmed =
              Slimming.slim(model, file.name(), Wardrobe.allowance(slot), Progress.UNWATCHED);
          assertThat(slimmed.equals(model)).as("%s is untouched", file.name()).isTrue();
        });
  }

  @Test
  void everySlotIsFittedToItsLook() {
    open(SHIPPED);
    Slot.looks(SHIPPED)
        .forEach((slot, look) -> {
          Bounds box = Fitting.standing(worn(slot)).bounds();
          double filled =
              Math.max(
                  box.height() / look.height(), Math.max(box.width(), box.depth()) / look.width());
          assertThat(filled).as("%s", slot).isCloseTo(1, within(1e-3));
          assertThat(box.minY()).isCloseTo(0, within(1e-3f));
          // A hero is centred on its bulk, which is where fitting it again leaves it.
          Bounds centred =
              slot.kind() == Slot.Kind.HERO
                  ? Fitting.standing(Fitting.fitFigure(worn(slot), look.height(), look.width()))
                      .bounds()
                  : new Bounds(0, 0, 0, 0, 0, 0);
          assertThat(
                  Math.hypot(
                      box.centre().x - centred.centre().x, box.centre().z - centred.centre().z))
              .isLessThan(1e-3);
        });
    assertThat(warnings).isEmpty();
  }

  @Test
  void aChangedLookRefitsOnlyItsOwnSlot() {
    open(SHIPPED);
    Model banana = worn(BANANA);

    show(catOfHeight(SHIPPED, 1));

    assertThat(Fitting.standing(worn(CAT)).bounds().height()).isCloseTo(1, within(1e-3f));
    assertThat(worn(BANANA)).isSameAs(banana);
  }

  @Test
  void aBrokenFileGetsAStandInAndOneWarning() {
    Content content = SHIPPED.withAsset("models/hero-cat.glb", BROKEN);
    open(content);
    show(catOfHeight(content, 1));

    assertThat(worn(CAT).triangleCount()).isEqualTo(StandIn.model().triangleCount());
    assertThat(warnings)
        .singleElement()
        .asString()
        .contains("stand-in", "models/hero-cat.glb", "FBX");
  }

  @Test
  void aPacksHeavyModelIsSlimmed() {
    Model heavy = new ModelBuilder().add(0xff0000, Shapes.sphere(1, 100)).build();
    open(SHIPPED.withAsset("models/weapon-banana.glb", new Asset(GlbWriter.write(heavy))));
    assertThat(worn(BANANA).triangleCount()).isBetween(2000, Allowance.WEAPON.triangles());
  }

  @Test
  void theOtherSetArrivesWholeAndIsRemembered() {
    open(SHIPPED);
    Outfit detailed = outfit();
    List<Outfit> seen = new CopyOnWriteArrayList<>();
    FxThread.run(() -> wardrobe.outfit().addListener((_, _, now) -> seen.add(now)));

    switchTo(ModelSet.SIMPLE);

    assertThat(seen).hasSize(1);
    detailed.models().forEach((slot, model) -> assertThat(worn(slot)).isNotSameAs(model));
    open(SHIPPED);
    assertThat(outfit().set()).isEqualTo(ModelSet.SIMPLE);
  }

  @Test
  void oneBrokenFileInTheOtherSetKeepsThisOne() {
    open(SHIPPED.withAsset("models/prop-lamp-simple.glb", BROKEN));
    Outfit before = outfit();

    switchTo(ModelSet.SIMPLE);

    assertThat(outfit()).isSameAs(before);
    assertThat(warnings).singleElement().asString().contains("models/prop-lamp-simple.glb");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void anImportIsWornInBothSetsOutlastsARestartAndCanBeUndone() {
    open(SHIPPED);
    wear(CAT, BRICK, "../my brick.glb");
    switchTo(ModelSet.SIMPLE);
    assertThat(worn(CAT).triangleCount()).isEqualTo(BRICK.triangleCount());

    open(SHIPPED);
    assertThat(worn(CAT).triangleCount()).isEqualTo(BRICK.triangleCount());
    assertThat(wardrobe.imported().getValue()).isEqualTo(Map.of(CAT, "../my brick.glb"));
    assertThat(copies()).singleElement().asString().doesNotContain("brick");

    FxThread.run(() -> wardrobe.takeOff(CAT));
    settle();
    assertThat(worn(CAT).triangleCount()).isGreaterThan(BRICK.triangleCount());
    open(SHIPPED);
    assertThat(wardrobe.imported().getValue()).isEmpty();
    assertThat(copies()).isEmpty();
    assertThat(warnings).isEmpty();
  }

  @Test
  void aSecondImportTakesThePlaceOfTheFirstAndKeepsItsTurn() {
    open(SHIPPED);
    wear(BANANA, BRICK, "upright.glb");
    wear(BANANA, QuarterTurn.TIP.of(BRICK), "lying.glb");

    open(SHIPPED);

    Bounds box = Fitting.standing(worn(BANANA)).bounds();
    assertThat(box.depth() / box.height()).isCloseTo(2, within(1e-3f));
    assertThat(copies()).hasSize(1);
  }

  @Test
  void aFailedSaveIsShownAndLeavesTheEarlierImportOnDisk() throws IOException {
    open(SHIPPED);
    wear(CAT, BRICK, "first.glb");
    Path document = folder.resolve("looks.json");
    String saved = Files.readString(document);
    // A document from a newer release is never overwritten.
    Files.writeString(document, saved.replace("\"version\": 1", "\"version\": 99"));

    wear(CAT, StandIn.model(), "second.glb");

    assertThat(worn(CAT).triangleCount()).isEqualTo(StandIn.model().triangleCount());
    assertThat(warnings).singleElement().asString().contains("could not be saved", "newer");
    Files.writeString(document, saved);
    open(SHIPPED);
    assertThat(worn(CAT).triangleCount()).isEqualTo(BRICK.triangleCount());
  }

  @Test
  void anImportThatCannotBeCopiedIsStillWorn() throws IOException {
    Files.writeString(folder.resolve("imports"), "in the way");
    open(SHIPPED);

    wear(CAT, BRICK, "brick.glb");

    assertThat(worn(CAT).triangleCount()).isEqualTo(BRICK.triangleCount());
    assertThat(warnings).singleElement().asString().contains("could not be saved");
  }

  @Test
  void aDamagedCopyBringsTheOriginalBack() throws IOException {
    open(SHIPPED);
    Model original = worn(CAT);
    wear(CAT, BRICK, "brick.glb");
    Files.write(folder.resolve("imports").resolve(copies().getFirst()), new byte[0]);

    open(SHIPPED);

    assertThat(worn(CAT).triangleCount()).isEqualTo(original.triangleCount());
    assertThat(warnings).singleElement().asString().contains("brick.glb", "empty");
  }

  @Test
  void theFirstStoredFormatStillLoads() throws IOException {
    for (String file : List.of("looks.json", "imports/3f2b8c1e-5a47-4d09-9e6b-7c0d1a2b3c4d.glb")) {
      try (InputStream sample = WardrobeTest.class.getResourceAsStream("format-1/" + file)) {
        UserFiles.save(folder.resolve(file), sample.readAllBytes());
      }
    }

    open(SHIPPED);

    assertThat(outfit().set()).isEqualTo(ModelSet.SIMPLE);
    assertThat(wardrobe.imported().getValue()).isEqualTo(Map.of(BANANA, "brick.glb"));
    assertThat(worn(BANANA).triangleCount()).isEqualTo(12);
    assertThat(warnings).isEmpty();
  }

  private static Content catOfHeight(Content content, double height) {
    String key =
        content.tunables().keySet().stream()
            .filter(name -> name.endsWith("cat.look.height"))
            .findFirst()
            .orElseThrow();
    return content.tuned(Map.of(key, height));
  }

  /** Opens the game, or restarts it. */
  private void open(Content content) {
    close();
    wardrobe =
        new Wardrobe(
            folder, new Words(new SimpleObjectProperty<>(Language.ENGLISH)), warnings::add);
    FxThread.run(() -> wardrobe.show(content));
    FxThread.waitWhile(wardrobe::loading);
  }

  private void show(Content content) {
    FxThread.run(() -> wardrobe.show(content));
    settle();
  }

  private void switchTo(ModelSet set) {
    FxThread.run(() -> wardrobe.switchTo(set));
    FxThread.waitWhile(() -> wardrobe.switching().getValue());
  }

  private void wear(Slot slot, Model model, String name) {
    FxThread.run(() -> wardrobe.wear(slot, model, name, () -> {}));
    settle();
  }

  /** Work is done in order, so a switch to the same set ends after all that came before it. */
  private void settle() {
    switchTo(outfit().set());
  }

  private Outfit outfit() {
    return FxThread.call(() -> wardrobe.outfit().getValue());
  }

  private Model worn(Slot slot) {
    return outfit().of(slot).orElseThrow();
  }

  private List<String> copies() {
    return List.of(folder.resolve("imports").toFile().list());
  }
}
