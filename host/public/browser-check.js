(function () {
  function explain() {
    var app = document.getElementById('app');
    if (!app || app.firstChild) return;
    app.id = 'too-old';
    document.head.appendChild(document.createElement('script')).src = '/too-old.js';
  }
  addEventListener('error', function (event) {
    if (event.error instanceof SyntaxError) explain();
  });
  if (
    !document.adoptedStyleSheets ||
    !CSS.supports('selector(:has(a)) and (color:color-mix(in srgb,red,red))')
  )
    explain();
})();
