package toybench.games.monsterblock.casting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assumptions.assumeThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.BadInputException;
import toybench.engine.content.Asset;
import toybench.engine.content.Content;
import toybench.engine.json.JsonSource;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.Pose;
import toybench.engine.model.fit.ImportFile;
import toybench.engine.model.gltf.GlbWriter;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;
import toybench.engine.run.Run;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.RunSetup;
import toybench.games.monsterblock.MonsterBlock;
import toybench.games.monsterblock.rules.MonsterSpec;
import toybench.games.monsterblock.rules.Rig;
import toybench.games.monsterblock.rules.Round;
import toybench.games.monsterblock.rules.Stature;

class CastingTest {
  private static final MonsterBlock GAME = new MonsterBlock();
  private static final Content SHIPPED = GAME.content().builtIn();

  @Test
  void aModelMadeForTheGameIsKeptAsItIs() {
    byte[] bolt = SHIPPED.asset("models/bolt-animated.glb").bytes();
    assertThat(Casting.cast(bolt, "bolt.glb")).isEqualTo(bolt);
  }

  @Test
  void aStillModelIsTurnedToFaceForwardAndSwipesWithItsWholeBody() {
    Model plank = new ModelBuilder().add(0xFFFFFF, Shapes.box(1, 4, 2)).build();
    Rig rig = Rig.of(new Asset(Casting.cast(GlbWriter.write(plank), "plank.glb")), "plank.glb");
    Bounds standing = rig.idleBounds();
    assertThat(standing.width()).isCloseTo(2 * standing.depth(), within(1e-3f));
    Pose pose = new Pose(rig.model());
    rig.blendUpperBody(pose, rig.model().clip(Rig.SLASH).orElseThrow(), 0.12f, 1);
    assertThat(pose.bounds().maxX()).isGreaterThan(standing.maxX() + 0.1f);
  }

  @Test
  void whatIsNoModelIsRefusedByName() {
    assertThatThrownBy(() -> Casting.cast(new byte[] {1, 2, 3}, "notes.glb"))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("notes.glb");
  }

  @ParameterizedTest
  @ValueSource(strings = {"knight-skinned-clips", "robot-quantized-skinned", "monkey-plain"})
  void aPublicModelPlaysAtTheTallestHeightThatFitsAndNoTaller(String name) {
    Path file = Path.of(System.getProperty("toybench.root"), "../shared/glb", name + ".glb");
    assumeThat(file).exists();
    Content withModel =
        SHIPPED.withAsset("models/own.glb", new Asset(Casting.cast(ImportFile.read(file), name)));
    Content low = copied(withModel, 1);
    double tallest = Stature.of(low.all(MonsterSpec.KIND).get("own"), low).tallest();
    assertThat(copied(withModel, tallest + 0.1).fatalFlaw()).isPresent();

    Content content = copied(withModel, tallest);
    assertThat(content.flaws()).isEmpty();
    RunSetup setup = RunSetup.choose(GAME, content, 1, null, Map.of(MonsterSpec.OPTION, "own"));
    Run<Round> run = new Run<>(GAME, content, setup);
    run.playOut(GAME.bot(BotSkill.EXPERT, 1));
    assertThat(run.simulation().score()).isGreaterThan(3000);
  }

  private static Content copied(Content content, double height) {
    ObjectNode bongo = content.documents().get(MonsterSpec.KIND.file("bongo")).toJson();
    String file = MonsterSpec.KIND.file("own");
    return content.withDocument(
        file, JsonSource.of(file, bongo.put("model", "models/own.glb").put("height", height)));
  }
}
