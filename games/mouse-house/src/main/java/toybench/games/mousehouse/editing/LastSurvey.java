package toybench.games.mousehouse.editing;

import org.jspecify.annotations.Nullable;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.ghost.atlas.Atlas;
import toybench.games.mousehouse.rules.ghost.atlas.Survey;

/** Keeps the survey of the course being edited, so that a new selection needs no new one. */
final class LastSurvey {
  private @Nullable Survey survey;

  synchronized Atlas atlasOf(Course course) {
    if (survey == null || !survey.suits(course)) {
      survey = new Survey(course);
    }
    return survey.finish();
  }
}
