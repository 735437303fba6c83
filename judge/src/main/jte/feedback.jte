@import tilejudge.report.Pages
@import tilejudge.report.Results
@param Pages.Assets assets
@param Results results
!{var student = results.submissions().get(0);}
@template.page(assets = assets, title = "Feedback for " + student.name() + " - " + results.title(), navigation = @`
<span class="quiet">Feedback</span>
`, content = @`
@template.submission(results = results, student = student, forTeacher = false)
`)
