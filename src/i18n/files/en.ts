import { plural } from '../plural';

export default {
  row: 'Row {{line}}',
  'cause.empty_file': 'the file is empty.',
  'cause.file_too_large': 'the file is larger than the limit of {{limit}} MB.',
  'cause.unzipped_too_large': 'unzipped, the file is larger than the limit of {{limit}} MB.',
  'cause.too_many_features': 'the file has more than {{limit}} features. Split it.',
  'cause.too_many_vertices': 'the file has more than {{limit}} vertices. Split or simplify it.',
  'cause.too_many_rows': 'the file has more than {{limit}} rows. Split it.',
  'cause.too_many_cells': 'a sheet has more than {{limit}} cells. Split it.',
  'cause.unknown_format': 'this is not a kind of file that can be imported.',
  'cause.other_format':
    'this is in the {{value}} format, which cannot be imported. Export outlines as KML, GeoJSON, GeoPackage or a zipped shapefile, and tables as CSV or XLSX.',
  'cause.nested_archive': 'this archive has too many others inside it. Unzip it first.',
  'cause.damaged_file': 'the file is damaged, cut short or encrypted. Export it again.',
  'cause.bad_json': 'the JSON is damaged or cut short ({{value}}).',
  'cause.bad_xml': 'the XML is damaged or cut short ({{value}}).',
  'cause.open_quote': 'a quotation mark is not closed.',
  'cause.no_boundaries':
    'no shapes were found. Use KML, KMZ, GeoJSON, GeoPackage, GPX or a zipped shapefile.',
  'cause.grid_needed':
    'the file does not state a coordinate system that fits its coordinates. Which grid is it in?',
  'cause.unplaced_grid':
    'the grid “{{value}}” cannot be placed here to within about 15 m. Save the file in WGS 84 from a GIS program such as QGIS.',
  'cause.curved_shapes':
    'the GeoPackage has curved shapes. Save its layer with the geometry type Polygon.',
  'cause.unknown_grid': '“{{value}}” is not a known grid. Check its EPSG code.',
  'cause.no_results':
    'no results were found. Use CSV, XLSX, an instrument’s text export, or Modus soil results.',
  'cause.no_table': 'no table was found. Use CSV or XLSX.',
  'cause.no_rows': 'there are no rows of data under the header.',
  'cause.no_codes': 'no kit codes were found. Each has 14 digits.',
  'cause.no_places': 'no places were found. Use a SEPOMEX or GeoNames postal table.',
  'cause.no_sample_column': 'no column was found that names the samples, such as “Sample ID”.',
  'cause.no_value_column': 'no column of results was found, such as pH, organic matter or Cq.',
  'cause.no_name_column': 'no column was found with the company’s or the contact’s name.',
  'cause.cell_too_long':
    'a cell has more than {{limit}} characters. Is a quotation mark or a line break missing?',
  'cause.no_sample_names':
    'no well has a sample name. Name the samples in the instrument’s program, and export again.',
  'cause.not_a_date': '“{{value}}” is not a date. Write it like 2024-03-31.',
  'cause.not_a_depth':
    '“{{value}}” is not a depth. Write it like 0-20, in a column that is formatted as text.',
  'cause.depth_without_top':
    'This place has several depths, and “{{value}}” does not say where it starts. Give its top too, as in 20-40.',
  'question.test': 'Which test is this?',
  'question.unit': 'Which unit is this in? The file does not say.',
  'question.same_test':
    'Another column holds the same test. Give each its method, or leave one out.',
  'question.material': 'Are these results of soil or of plant tissue?',
  'question.date_order': 'Does the day or the month come first in these dates?',
  'question.depth_unit': 'Which unit are these depths in?',
  'question.grid': 'Which grid are these coordinates in?',
  'cause.extra_cells': 'there are more cells than headers. Is a decimal comma splitting a number?',
  'cause.required': 'a value is missing.',
  'cause.too_long': 'the text is longer than {{limit}} characters.',
  'cause.not_a_number': '“{{value}}” is not a number that fits here.',
  'cause.ambiguous_number':
    '“{{value}}” could be thousands or decimals. Write it like 1500, or like 1.5000.',
  'cause.too_small': '“{{value}}” is below the least possible value, {{limit}}.',
  'cause.too_large': '“{{value}}” is above the greatest possible value, {{limit}}.',
  'cause.unknown_unit': '“{{value}}” is not a unit that this test can be in.',
  'cause.unknown_word': '“{{value}}” is not one of the words that the template uses here.',
  'cause.conflict': '“{{value}}” contradicts another value of the same sample.',
  'cause.one_control': 'this sample’s test needs exactly one row marked as its negative control.',
  'cause.not_an_email': '“{{value}}” is not one email address.',
  'cause.scientific':
    'a spreadsheet shortened the code to {{value}}. Format its column as text and export the original again.',
  'cause.not_a_code': '“{{value}}” is not a code of 14 digits. Was a leading zero lost?',
  'cause.ambiguous_code':
    '“{{value}}” has more than one number of 14 digits. Keep only the codes’ column.',
  'cause.repeated': '{{value}} is already in the list.',
  'skip.point': 'It is a point, not an outline.',
  'skip.line': 'It is a line, not an outline.',
  'skip.no_geometry': 'It has no shape.',
  'skip.bad_coordinates': 'Some of its coordinates are not numbers.',
  'skip.out_of_range':
    'It is off the globe, or crosses the 180th meridian. Are latitude and longitude swapped?',
  'skip.unplaced': 'Its grid cannot be placed there to within about 15 m.',
  'skip.too_few_points': 'It has fewer than three corners.',
  'skip.no_area': 'It encloses no land.',
  'skip.crossed': 'Its outline crosses itself.',
  'skip.overlapping': 'One of its parts lies on another.',
  'skip.too_intricate': 'It has too many vertices or parts. Simplify it.',
  'skip.too_large': 'It is larger than a million hectares.',
  'skip.exists': 'There is already an area with this shape, on the map or archived.',
  'remark.unnamed_wells': plural(
    'en',
    '{{count}} well has no sample name and is left out.',
    '{{count}} wells have no sample name and are left out.',
  ),
  'remark.omitted_wells': plural(
    'en',
    '{{count}} well is marked as omitted and is left out.',
    '{{count}} wells are marked as omitted and are left out.',
  ),
  'remark.amplified_controls': plural(
    'en',
    '{{count}} negative control amplified. Check the run for contamination.',
    '{{count}} negative controls amplified. Check the run for contamination.',
  ),
  'remark.other_materials': plural(
    'en',
    '{{count}} row is of neither soil nor a plant, and is left out.',
    '{{count}} rows are of neither soil nor a plant, and are left out.',
  ),
  'remark.other_sheets': plural(
    'en',
    '{{count}} other sheet has more samples. Import it separately.',
    '{{count}} other sheets have more samples. Import each separately.',
  ),
  'cause.missing_cells':
    'there are fewer cells than headers. Is a value missing, or the file cut short?',
  'remark.summary_rows': plural(
    'en',
    '{{count}} row at the end is named as a total or a mean, and is left out.',
    '{{count}} rows at the end are named as totals or means, and are left out.',
  ),
  'cause.not_a_country': '“{{value}}” is not a country’s code of two letters.',
  'cause.too_many_elements': 'the XML has more than {{limit}} elements. Split it.',
  'remark.named_controls': plural(
    'en',
    '{{count}} control well bears a sample’s name and is left out.',
    '{{count}} control wells bear a sample’s name and are left out.',
  ),
  'cause.not_a_phone': '“{{value}}” is not a phone number.',
  'cause.not_a_postal_code': '“{{value}}” is not a postal code.',
  'skip.redrawn':
    'Its area has been redrawn since it was imported. To go back, choose Earlier outlines in that area’s menu.',
  'cause.locked_workbook': 'this workbook has a password. Save it with none.',
  'cause.mixed_methods':
    'The rows are by different methods ({{value}}), and it is not clear of which tests. Put the method in each test’s header, such as “P Olsen”.',
} as const;
