@import tilejudge.report.Pages
@import tilejudge.report.StudentResult
@import tilejudge.terminal.Printable
@param StudentResult student
@param Pages pages
<a href="students/${pages.link(student)}" dir="auto">${Printable.line(student.name())}</a>
