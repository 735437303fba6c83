/** How the judge reads users' files and where it keeps its own. */
@NullMarked
package tilejudge.files;

import org.jspecify.annotations.NullMarked;
