// browser-check.js runs before the app. It loads this if the app cannot be parsed, or if the browser
// fails the test that the elements make too, in is-too-old.ts. Any browser can parse these two files.
(function () {
  var TEXTS = {
    en: [
      'This browser is too old for Edafo',
      'Update it, or open Edafo on another device. Edafo needs iOS 16.4, Safari 16.4, Chrome 111 or Firefox 121, or later.',
    ],
    es: [
      'Este navegador es demasiado antiguo para Edafo',
      'Actualízalo o abre Edafo en otro dispositivo. Edafo necesita iOS 16.4, Safari 16.4, Chrome 111 o Firefox 121, o posterior.',
    ],
    pt: [
      'Este navegador é antigo demais para o Edafo',
      'Atualize-o ou abra o Edafo em outro aparelho. O Edafo precisa do iOS 16.4, Safari 16.4, Chrome 111 ou Firefox 121, ou mais recente.',
    ],
  };

  function pickLanguage() {
    var tags = [].concat(navigator.languages || navigator.language);
    try {
      tags.unshift(localStorage.getItem('language'));
    } catch (error) {
      // Storage is turned off.
    }
    for (var index = 0; index < tags.length; index++) {
      var language = String(tags[index]).slice(0, 2).toLowerCase();
      if (TEXTS[language]) return language;
    }
    return 'en';
  }

  var notice = document.createElement('main');
  notice.lang = pickLanguage();
  notice.style.cssText = 'max-width:32em;margin:auto;padding:1em;font:18px/1.4 sans-serif';
  notice.appendChild(document.createElement('h1')).textContent = TEXTS[notice.lang][0];
  notice.appendChild(document.createElement('p')).textContent = TEXTS[notice.lang][1];
  document.getElementById('too-old').appendChild(notice);
})();
