@import gg.jte.Content
@import tilejudge.report.Pages
@import tilejudge.terminal.Printable
@param Pages.Assets assets
@param String title
@param Content navigation
@param Content content
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src '${assets.scriptHash()}'; img-src data:; base-uri 'none'; form-action 'none'">
<link rel="icon" href="data:,">
<title>${Printable.line(title)}</title>
<style>$unsafe{assets.style()}</style>
</head>
<body>
<nav class="top" aria-label="Pages">
<span class="brand"><span class="logo" aria-hidden="true"><i></i><i></i><i></i></span>tilejudge</span>
${navigation}
</nav>
<main>
${content}
</main>
<script>$unsafe{assets.script()}</script>
</body>
</html>
