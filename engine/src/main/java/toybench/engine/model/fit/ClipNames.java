package toybench.engine.model.fit;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import toybench.engine.model.Clip;

/** Tells what a clip is for by the words of its name, such as {@code Armature|Running_A}. */
record ClipNames(List<String> keywords) {
  static final ClipNames IDLE =
      new ClipNames("idle idling breathing breathe survey standing stand waiting wait 待机 待機 アイドル");
  static final ClipNames RUN =
      new ClipNames(
          "run running jog jogging sprint sprinting gallop trot walk walking move moving fly flying swim"
              + " swimming crawl 跑 跑步 奔跑 走 走路 行走 走り 走る 歩き 歩く 歩行");

  /** With one of these, a clip is some other action: {@code Jump_Idle}, {@code Run_Back}. */
  private static final Set<String> OTHER_ACTIONS =
      words(
          "attack back backward backwards crouch dead death die fall falling hit jump left lie react"
              + " right shoot sit sitting start stop strafe to turn up");

  /** What exporters call a clip that nobody named. */
  private static final Set<String> FILLERS =
      words(
          "action anim animation armature base clip com default layer mixamo nla preset scene take"
              + " track");

  /** Takes the keywords with spaces between, the best first. */
  private ClipNames(String keywords) {
    this(List.of(keywords.split(" ")));
  }

  /** The clip with the best keyword and, among those, the plainest name. */
  Optional<Clip> find(List<Clip> clips) {
    return clips.stream()
        .filter(this::describes)
        .min(Comparator.comparingInt(this::rank).thenComparingInt(clip -> clip.name().length()));
  }

  static boolean saysNothing(Clip clip) {
    return FILLERS.containsAll(words(clip.name()));
  }

  private boolean describes(Clip clip) {
    return rank(clip) < keywords.size()
        && Collections.disjoint(words(clip.name()), OTHER_ACTIONS)
        // "Standing Run Forward" is a run.
        && (equals(RUN) || !RUN.describes(clip));
  }

  private int rank(Clip clip) {
    Set<String> words = words(clip.name());
    return (int) keywords.stream().takeWhile(keyword -> !words.contains(keyword)).count();
  }

  private static Set<String> words(String name) {
    return Stream.of(name.split("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})"))
        .filter(word -> !word.isEmpty())
        .map(word -> word.toLowerCase(Locale.ROOT))
        .collect(Collectors.toUnmodifiableSet());
  }
}
