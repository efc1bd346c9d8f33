package toybench.app.fuzz;
import static org.assertj.core.api.Assertions.assertThat;
import java.nio.file.Path;
import toybench.engine.content.Tunable;
import java.util.stream.Stream;
import toybench.engine.sim.Game;
import toybench.engine.run.Challenge;
import java.util.stream.Collectors;
import java.nio.charset.StandardCharsets;
import toybench.engine.content.ContentKind;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.RunSetup;
import toybench.engine.model.fit.Fitting;
import toybench.engine.run.Run;
import toybench.engine.content.Content;
import toybench.app.ImportMaps;
import toybench.editors.Workshop;
import toybench.engine.model.Model;
import java.util.TreeMap;
import toybench.engine.model.fit.Slimming;
import toybench.engine.model.gltf.GlbReader;
import java.io.IOException;
import toybench.engine.document.UserFiles;
import toybench.engine.content.PackContent;
import toybench.engine.content.Pack;
import toybench.engine.sim.Simulation;
import java.nio.file.Files;
import java.util.Map;
import toybench.engine.model.fit.Allowance;
import toybench.engine.sim.Bot;
import java.util.List;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.GameOption;

import static org.assertj.core.api.Assertions.assertThatCode;

import toybench.engine.model.fit.Progress;

/** Each reader of what users bring, and what is then done with whatever it accepts. */
enum Target {
  /** Content that passes the checks must also play, and open in its editor. */
  CONTENT {
    @Override
    boolean accepts(Attempt attempt) throws IOException {
      Damage damage = attempt.damage();
      Game<?> game = damage.oneOf(Samples.GAMES.all());
      Content builtIn = game.content().builtIn();
      ContentKind<?> kind = damage.oneOf(List.copyOf(game.content().kinds()));
      List<String> names = builtIn.documents().keySet().stream().filter(kind::holds).toList();
      if (names.isEmpty()) {
        return false;
      }
      String name = damage.oneOf(names);
      Path file =
          attempt.write(
              "pack/" + game.id() + "/" + name,
              damage.json(builtIn.documents().get(name).toBytes()));
      PackContent loaded = Pack.in(attempt.folder().resolve("pack"), builtIn).load();
      play(game, loaded.content(), kind.isFolder() ? kind.idOf(name) : "", damage);
      loaded.whole();
      Workshop.requireOpenable(file, Samples.GAMES.all());
      return true;
    }
  },

  /** What the tuner's sliders can reach: a few numbers at once at the ends of their ranges. */
  NUMBERS {
    @Override
    boolean accepts(Attempt attempt) {
      Damage damage = attempt.damage();
      Game<?> game = damage.oneOf(Samples.GAMES.all());
      Content builtIn = game.content().builtIn();
      Map<String, List<Tunable>> byFile =
          builtIn.tunables().values().stream()
              .collect(Collectors.groupingBy(Tunable::file, TreeMap::new, Collectors.toList()));
      String file = damage.below(2) == 0 ? "game.json" : damage.oneOf(List.copyOf(byFile.keySet()));
      Map<String, Double> numbers = new TreeMap<>();
      for (int count = damage.below(4); count >= 0; count--) {
        Tunable tunable = damage.oneOf(byFile.get(file));
        numbers.put(
            tunable.key(), damage.oneOf(List.of(tunable.range().min(), tunable.range().max())));
      }
      UserFiles.save(attempt.folder().resolve("numbers.txt"), utf8(game.id() + " " + numbers));
      play(game, builtIn.tuned(numbers), ContentKind.idFor(file.replaceAll(".*/", "")), damage);
      return true;
    }
  },

  SAVES {
    @Override
    boolean accepts(Attempt attempt) throws IOException {
      Path sample =
          attempt
              .damage()
              .oneOf(Samples.stored(name -> name.endsWith(".json") && !name.contains("replay")));
      byte[] bytes = attempt.damage().json(Files.readAllBytes(sample));
      return attempt.command("check", attempt.write("save.json", bytes));
    }
  },

  REPLAYS {
    @Override
    boolean accepts(Attempt attempt) throws IOException {
      Path sample = attempt.damage().oneOf(Samples.stored(name -> name.contains("replay")));
      byte[] bytes = attempt.damage().json(Files.readAllBytes(sample));
      return attempt.command("replay", attempt.write("replay.json", bytes), "--verify");
    }
  },

  LINKS {
    @Override
    boolean accepts(Attempt attempt) throws IOException {
      Damage damage = attempt.damage();
      byte[] link =
          damage.text(utf8(new Challenge(damage.oneOf(Samples.GAMES.all()), 7, 900).link()));
      attempt.write("link.txt", link);
      Challenge read = Challenge.parse(new String(link, StandardCharsets.UTF_8), Samples.GAMES);
      Content content = read.game().content().builtIn();
      read.game()
          .start(content, RunSetup.choose(read.game(), content, read.seed(), null, Map.of()));
      return true;
    }
  },

  GLB {
    @Override
    boolean accepts(Attempt attempt) throws IOException {
      byte[] bytes = Containers.glb(attempt.damage().oneOf(Samples.MODELS), attempt.damage());
      Model model = GlbReader.inspect(attempt.write("model.glb", bytes)).model();
      Fitting.fit(Slimming.slim(model, "model.glb", Allowance.HERO, Progress.UNWATCHED), 1, 1);
      return true;
    }
  },

  TILED {
    @Override
    boolean accepts(Attempt attempt) throws IOException {
      Damage damage = attempt.damage();
      return imports(
          attempt,
          damage.below(2) == 0
              ? attempt.write("map.tmx", damage.text(utf8(ImportMaps.CAVE)))
              : attempt.write("map.tmj", damage.json(utf8(Samples.TILED_JSON))));
    }
  },

  LDTK {
    @Override
    boolean accepts(Attempt attempt) throws IOException {
      return imports(
          attempt, attempt.write("map.ldtk", attempt.damage().json(utf8(ImportMaps.ldtk()))));
    }
  },

  ZIPS {
    @Override
    boolean accepts(Attempt attempt) throws IOException {
      Path sample = Samples.stored("pack.zip"::equals).getFirst();
      Path zip = attempt.write("pack.zip", Containers.zip(sample, attempt.damage()));
      boolean added = attempt.command("pack", "add", zip);
      try (Stream<Path> files = Files.walk(attempt.folder())) {
        assertThat(files.filter(Files::isRegularFile))
            .allMatch(file -> file.equals(zip) || file.startsWith(attempt.home().pack()));
      }
      return added && attempt.command("list");
    }
  };

  private static final int TICKS_PLAYED = Ticks.of(8);

  /** Whether the input was taken. A refusal may also be a {@link BadInputException}. */
  abstract boolean accepts(Attempt attempt) throws IOException;

  private static boolean imports(Attempt attempt, Path map) {
    Path level = attempt.folder().resolve("level.json");
    boolean imported = attempt.command("import", map, "--out", level);
    if (imported) {
      assertThatCode(() -> Workshop.requireOpenable(level, Samples.GAMES.all()))
          .as("what an import wrote opens")
          .doesNotThrowAnyException();
    }
    return imported;
  }

  /** Plays with the item of some id, if it is a level or a choice. */
  private static <S extends Simulation<S>> void play(
      Game<S> game, Content content, String id, Damage damage) {
    List<String> levels = game.levels(content);
    Map<String, String> choices = new TreeMap<>();
    for (GameOption option : game.options(content)) {
      choices.put(option.name(), option.values().contains(id) ? id : damage.oneOf(option.values()));
    }
    String level = levels.contains(id) ? id : damage.oneOf(levels);
    Run<S> run = new Run<>(game, content, RunSetup.choose(game, content, 1, level, choices));
    Bot<S> bot = game.bot(BotSkill.CASUAL, 1);
    while (!run.finished() && run.tick() < TICKS_PLAYED) {
      run.step(bot.next(run.simulation()));
    }
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
