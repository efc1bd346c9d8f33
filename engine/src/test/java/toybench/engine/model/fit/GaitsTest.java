package toybench.engine.model.fit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.engine.model.ModelNode;
import toybench.engine.model.Part;
import toybench.engine.model.Pose;
import toybench.engine.model.Skin;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;

class GaitsTest {
  private static final float[] STILL = {0, 0, 0, 0, 0, 0, 0, 0, 0};

  @ParameterizedTest
  @CsvSource(
      nullValues = "-",
      textBlock =
          """
          Armature|Wave;Armature|Idle;Armature|Run,        Armature|Idle,  Armature|Run
          2H_Melee_Idle;Idle;Running_Strafe_Left;Running_A, Idle,          Running_A
          Survey;Walk;Run,                                 Survey,         Run
          Poses;Walk;A-pose,                               -,              Walk
          preset:walk;preset:run;preset:idle,              preset:idle,    preset:run
          Standing Run Forward;Breathing Idle,             Breathing Idle, Standing Run Forward
          WalkJump;Jump_Idle;Drunk;Truncate,               -,              -
          heroIdleLoop;RUN01,                              heroIdleLoop,   RUN01
          待機;走る,                                        待機,            走る
          """)
  void clipsAreFoundByTheNamesThatPeopleGiveThem(String names, String idle, String run) {
    List<Clip> clips = Stream.of(names.split(";")).map(name -> clip(name, 1, STILL)).toList();
    assertThat(ClipNames.IDLE.find(clips).map(Clip::name).orElse(null)).isEqualTo(idle);
    assertThat(ClipNames.RUN.find(clips).map(Clip::name).orElse(null)).isEqualTo(run);
  }

  @ParameterizedTest
  @CsvSource({
    "mixamo.com, 0.7, 0, run",
    "Armature|mixamo.com|Layer0, 4, 0, idle",
    "animation_0, 4, 300, run"
  })
  void aNamelessClipIsJudgedByItsLengthAndTravel(
      String name, float seconds, float travel, String role) {
    Model model = figure(clip(name, seconds, 0, 0, 0, 0, 0, travel / 2, 0, 0, travel));
    assertThat(Gaits.of(model).clips()).extracting(Clip::name).containsExactly(role);
  }

  @Test
  void otherClipsAndSinglePosesAreDropped() {
    Model model = figure(clip("Dance", 2, STILL), clip("Idle", 0, STILL), clip("Walk", 1, STILL));
    assertThat(Gaits.of(model).clips()).extracting(Clip::name).containsExactly("run");
  }

  @Test
  void aRunThatTravelsIsPlayedOnTheSpotAndKeepsItsBob() {
    Model model = Gaits.of(figure(clip("Run", 1, 0, 0, 0, 0, 10, 200, 0, 0, 400)));
    assertThat(centreAt(model, 0.5f).distance(0, 0.1f, 0)).isLessThan(1e-4f);
    assertThat(centreAt(model, 1).length()).isLessThan(1e-4f);
  }

  @Test
  void aRunThatGoesAwayAndComesBackIsPinned() {
    Model model = Gaits.of(figure(clip("Run", 1, 0, 0, 0, 500, 0, 0, 0, 0, 0)));
    assertThat(centreAt(model, 0.5f).length()).isLessThan(1e-4f);
  }

  @Test
  void aFigureIsFittedAndRestsWhereItsIdleClipPutsIt() {
    Model lifted = figure(clip("Idle", 1, 90, 50, 0, 90, 55, 0, 90, 50, 0));

    Model model =
        Fitting.fit(Slimming.slim(lifted, "figure", Allowance.HERO, Progress.UNWATCHED), 2, 2);

    assertThat(centreAt(model, 0).distance(0, 1, 0)).isLessThan(1e-4f);
    assertThat(new Pose(model).bounds().centre().distance(0, 1, 0)).isLessThan(1e-4f);
  }

  private static Vector3f centreAt(Model model, float seconds) {
    Pose pose = new Pose(model);
    pose.blend(model.clips().getFirst(), seconds, 1);
    return pose.bounds().centre();
  }

  /** Three places of the hips. */
  private static Clip clip(String name, float seconds, float... places) {
    float[] times = {0, seconds / 2, seconds};
    return new Clip(
        name,
        seconds,
        List.of(new Clip.Channel(1, Clip.Property.TRANSLATION, times, places, false)));
  }

  /** A cube one unit high, on hips under an armature that is scaled by 0.01. */
  private static Model figure(Clip... clips) {
    Part cube = new ModelBuilder().add(0, Shapes.box(100, 100, 100)).build().parts().getFirst();
    float[] weights = new float[cube.geometry().vertexCount() * 4];
    Arrays.fill(weights, 0.25f);
    Skin skin = new Skin(new int[] {1}, List.of(new Matrix4f()), new int[weights.length], weights);
    return new Model(
        List.of(
            new ModelNode(
                "Armature",
                ModelNode.NO_PARENT,
                new Vector3f(),
                new Quaternionf(),
                new Vector3f(0.01f)),
            new ModelNode("Hips", 0, new Vector3f(), new Quaternionf(), new Vector3f(1))),
        List.of(new Part(0, cube.geometry(), cube.surface(), skin)),
        List.of(clips));
  }
}
