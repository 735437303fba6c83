@import tilejudge.report.Pages
@import tilejudge.report.Results
@param Pages.Assets assets
@param Results results
@param int index
@param Pages pages
!{var students = results.submissions(); var student = students.get(index);}
@template.page(assets = assets, title = student.name() + " - " + results.title(), navigation = @`
<a href="../index.html#students">Class</a>
@if(index > 0)
<a href="${pages.link(students.get(index - 1))}" rel="prev">Previous</a>
@endif
@if(index + 1 < students.size())
<a href="${pages.link(students.get(index + 1))}" rel="next">Next</a>
@endif
<a href="../feedback/${pages.link(student)}">Feedback page</a>
`, content = @`
@template.submission(results = results, student = student, forTeacher = true)
<footer>This page shows secret cases. Give the student the <a href="../feedback/${pages.link(student)}">feedback page</a>.</footer>
`)
