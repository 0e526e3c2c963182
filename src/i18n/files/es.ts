import { plural } from '../plural';
import type { Translation } from '../catalogue';
import type en from './en';

export default {
  row: 'Fila {{line}}',
  'cause.empty_file': 'el archivo está vacío.',
  'cause.file_too_large': 'el archivo supera el límite de {{limit}} MB.',
  'cause.unzipped_too_large': 'descomprimido, el archivo supera el límite de {{limit}} MB.',
  'cause.too_many_features': 'el archivo tiene más de {{limit}} elementos. Divídelo.',
  'cause.too_many_vertices': 'el archivo tiene más de {{limit}} vértices. Divídelo o simplifícalo.',
  'cause.too_many_rows': 'el archivo tiene más de {{limit}} filas. Divídelo.',
  'cause.too_many_cells': 'una hoja tiene más de {{limit}} celdas. Divídela.',
  'cause.unknown_format': 'este tipo de archivo no se puede importar.',
  'cause.other_format':
    'está en formato {{value}}, que no se puede importar. Exporta los contornos como KML, GeoJSON, GeoPackage o shapefile en ZIP, y las tablas como CSV o XLSX.',
  'cause.nested_archive':
    'este archivo comprimido tiene demasiados otros dentro. Descomprímelo primero.',
  'cause.damaged_file': 'el archivo está dañado, incompleto o cifrado. Expórtalo de nuevo.',
  'cause.bad_json': 'el JSON está dañado o incompleto ({{value}}).',
  'cause.bad_xml': 'el XML está dañado o incompleto ({{value}}).',
  'cause.open_quote': 'hay unas comillas sin cerrar.',
  'cause.no_boundaries':
    'no se encontraron figuras. Usa KML, KMZ, GeoJSON, GeoPackage, GPX o un shapefile en ZIP.',
  'cause.grid_needed':
    'el archivo no indica un sistema de coordenadas que corresponda a las suyas. ¿En qué sistema está?',
  'cause.unplaced_grid':
    'el sistema “{{value}}” no se puede ubicar aquí con un error menor de unos 15 m. Guarda el archivo en WGS 84 desde un programa SIG como QGIS.',
  'cause.curved_shapes':
    'el GeoPackage tiene figuras curvas. Guarda su capa con el tipo de geometría Polígono.',
  'cause.unknown_grid': '“{{value}}” no es un sistema conocido. Revisa su código EPSG.',
  'cause.no_results':
    'no se encontraron resultados. Usa CSV, XLSX, el texto que exporta un equipo o resultados de suelo Modus.',
  'cause.no_table': 'no se encontró una tabla. Usa CSV o XLSX.',
  'cause.no_rows': 'no hay filas de datos bajo el encabezado.',
  'cause.no_codes': 'no se encontraron códigos de kit. Cada uno tiene 14 dígitos.',
  'cause.no_places': 'no se encontraron lugares. Usa una tabla postal de SEPOMEX o de GeoNames.',
  'cause.no_sample_column':
    'no se encontró una columna que identifique las muestras, como “Muestra”.',
  'cause.no_value_column':
    'no se encontró una columna de resultados, como pH, materia orgánica o Cq.',
  'cause.no_name_column': 'no se encontró una columna con el nombre de la empresa o del contacto.',
  'cause.cell_too_long':
    'una celda tiene más de {{limit}} caracteres. ¿Faltan unas comillas o un salto de línea?',
  'cause.no_sample_names':
    'ningún pozo tiene nombre de muestra. Nombra las muestras en el programa del equipo y exporta de nuevo.',
  'cause.not_a_date': '“{{value}}” no es una fecha. Escríbela como 2024-03-31.',
  'cause.not_a_depth':
    '“{{value}}” no es una profundidad. Escríbela como 0-20, en una columna con formato de texto.',
  'cause.depth_without_top':
    'Este lugar tiene varias profundidades y “{{value}}” no dice dónde empieza. Indica también el inicio, como en 20-40.',
  'question.test': '¿Qué prueba es esta?',
  'question.unit': '¿En qué unidad está? El archivo no lo dice.',
  'question.same_test':
    'Otra columna tiene la misma prueba. Indica el método de cada una u omite una.',
  'question.material': '¿Estos resultados son de suelo o de tejido vegetal?',
  'question.date_order': '¿En estas fechas va primero el día o el mes?',
  'question.depth_unit': '¿En qué unidad están estas profundidades?',
  'question.grid': '¿En qué sistema están estas coordenadas?',
  'cause.extra_cells':
    'hay más celdas que encabezados. ¿Una coma decimal está partiendo un número?',
  'cause.required': 'falta un valor.',
  'cause.too_long': 'el texto tiene más de {{limit}} caracteres.',
  'cause.not_a_number': '“{{value}}” no es un número válido aquí.',
  'cause.ambiguous_number':
    '“{{value}}” puede ser miles o decimales. Escríbelo como 1500, o como 1.5000.',
  'cause.too_small': '“{{value}}” es menor que el mínimo posible, {{limit}}.',
  'cause.too_large': '“{{value}}” es mayor que el máximo posible, {{limit}}.',
  'cause.unknown_unit': '“{{value}}” no es una unidad de esta prueba.',
  'cause.unknown_word': '“{{value}}” no es una de las palabras que la plantilla usa aquí.',
  'cause.conflict': '“{{value}}” contradice otro valor de la misma muestra.',
  'cause.one_control':
    'esta prueba de la muestra necesita exactamente una fila marcada como control negativo.',
  'cause.not_an_email': '“{{value}}” no es un único correo válido.',
  'cause.scientific':
    'una hoja de cálculo acortó el código a {{value}}. Da formato de texto a su columna y exporta el original de nuevo.',
  'cause.not_a_code': '“{{value}}” no es un código de 14 dígitos. ¿Se perdió un cero inicial?',
  'cause.ambiguous_code':
    '“{{value}}” tiene más de un número de 14 dígitos. Deja solo la columna de los códigos.',
  'cause.repeated': '{{value}} ya está en la lista.',
  'skip.point': 'Es un punto, no un contorno.',
  'skip.line': 'Es una línea, no un contorno.',
  'skip.no_geometry': 'No tiene figura.',
  'skip.bad_coordinates': 'Algunas de sus coordenadas no son números.',
  'skip.out_of_range':
    'Queda fuera del globo, o cruza el meridiano 180. ¿Están invertidas la latitud y la longitud?',
  'skip.unplaced':
    'Su sistema de coordenadas no se puede ubicar ahí con un error menor de unos 15 m.',
  'skip.too_few_points': 'Tiene menos de tres vértices.',
  'skip.no_area': 'No encierra ninguna superficie.',
  'skip.crossed': 'Su contorno se cruza.',
  'skip.overlapping': 'Una de sus partes queda sobre otra.',
  'skip.too_intricate': 'Tiene demasiados vértices o partes. Simplifícalo.',
  'skip.too_large': 'Mide más de un millón de hectáreas.',
  'skip.exists': 'Ya hay un área con esta figura, en el mapa o archivada.',
  'remark.unnamed_wells': plural(
    'es',
    '{{count}} pozo no tiene nombre de muestra y se omite.',
    '{{count}} pozos no tienen nombre de muestra y se omiten.',
  ),
  'remark.omitted_wells': plural(
    'es',
    '{{count}} pozo está marcado como omitido y no se usa.',
    '{{count}} pozos están marcados como omitidos y no se usan.',
  ),
  'remark.amplified_controls': plural(
    'es',
    '{{count}} control negativo amplificó. Revisa si hubo contaminación.',
    '{{count}} controles negativos amplificaron. Revisa si hubo contaminación.',
  ),
  'remark.other_materials': plural(
    'es',
    '{{count}} fila no es de suelo ni de planta, y se omite.',
    '{{count}} filas no son de suelo ni de planta, y se omiten.',
  ),
  'remark.other_sheets': plural(
    'es',
    '{{count}} hoja más tiene otras muestras. Impórtala por separado.',
    '{{count}} hojas más tienen otras muestras. Importa cada una por separado.',
  ),
  'cause.missing_cells':
    'hay menos celdas que encabezados. ¿Falta un valor, o el archivo está incompleto?',
  'remark.summary_rows': plural(
    'es',
    '{{count}} fila final se llama como un total o un promedio, y se omite.',
    '{{count}} filas finales se llaman como totales o promedios, y se omiten.',
  ),
  'cause.not_a_country': '“{{value}}” no es un código de país de dos letras.',
  'cause.too_many_elements': 'el XML tiene más de {{limit}} elementos. Divídelo.',
  'remark.named_controls': plural(
    'es',
    '{{count}} pozo de control lleva el nombre de una muestra y se omite.',
    '{{count}} pozos de control llevan el nombre de una muestra y se omiten.',
  ),
  'cause.not_a_phone': '“{{value}}” no es un teléfono.',
  'cause.not_a_postal_code': '“{{value}}” no es un código postal.',
  'skip.redrawn':
    'Su área se redibujó después de importarla. Para volver atrás, elige Contornos anteriores en el menú de esa área.',
  'cause.locked_workbook': 'este libro tiene contraseña. Guárdalo sin ella.',
  'cause.mixed_methods':
    'Las filas tienen métodos distintos ({{value}}) y no queda claro de qué pruebas. Pon el método en el encabezado de cada prueba, como “P Olsen”.',
} satisfies Translation<typeof en>;
