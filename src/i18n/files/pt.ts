import { plural } from '../plural';
import type { Translation } from '../catalogue';
import type en from './en';

export default {
  row: 'Linha {{line}}',
  'cause.empty_file': 'o arquivo está vazio.',
  'cause.file_too_large': 'o arquivo passa do limite de {{limit}} MB.',
  'cause.unzipped_too_large': 'descompactado, o arquivo passa do limite de {{limit}} MB.',
  'cause.too_many_features': 'o arquivo tem mais de {{limit}} feições. Divida-o.',
  'cause.too_many_vertices': 'o arquivo tem mais de {{limit}} vértices. Divida-o ou simplifique-o.',
  'cause.too_many_rows': 'o arquivo tem mais de {{limit}} linhas. Divida-o.',
  'cause.too_many_cells': 'uma planilha tem mais de {{limit}} células. Divida-a.',
  'cause.unknown_format': 'este tipo de arquivo não pode ser importado.',
  'cause.other_format':
    'está no formato {{value}}, que não pode ser importado. Exporte os contornos como KML, GeoJSON, GeoPackage ou shapefile em ZIP, e as tabelas como CSV ou XLSX.',
  'cause.nested_archive':
    'este arquivo compactado tem outros demais dentro dele. Descompacte-o primeiro.',
  'cause.damaged_file':
    'o arquivo está danificado, incompleto ou criptografado. Exporte-o de novo.',
  'cause.bad_json': 'o JSON está danificado ou incompleto ({{value}}).',
  'cause.bad_xml': 'o XML está danificado ou incompleto ({{value}}).',
  'cause.open_quote': 'há aspas sem fechar.',
  'cause.no_boundaries':
    'nenhuma forma foi encontrada. Use KML, KMZ, GeoJSON, GeoPackage, GPX ou um shapefile em ZIP.',
  'cause.grid_needed':
    'o arquivo não informa um sistema de coordenadas que corresponda às suas. Em qual sistema ele está?',
  'cause.unplaced_grid':
    'o sistema “{{value}}” não pode ser posicionado aqui com erro menor que cerca de 15 m. Salve o arquivo em WGS 84 em um programa de SIG como o QGIS.',
  'cause.curved_shapes':
    'o GeoPackage tem formas curvas. Salve a camada com o tipo de geometria Polígono.',
  'cause.unknown_grid': '“{{value}}” não é um sistema conhecido. Confira o código EPSG.',
  'cause.no_results':
    'nenhum resultado foi encontrado. Use CSV, XLSX, o texto exportado por um equipamento ou resultados de solo Modus.',
  'cause.no_table': 'nenhuma tabela foi encontrada. Use CSV ou XLSX.',
  'cause.no_rows': 'não há linhas de dados abaixo do cabeçalho.',
  'cause.no_codes': 'nenhum código de kit foi encontrado. Cada um tem 14 dígitos.',
  'cause.no_places':
    'nenhum lugar foi encontrado. Use uma tabela postal do SEPOMEX ou do GeoNames.',
  'cause.no_sample_column':
    'não foi encontrada uma coluna que identifique as amostras, como “Amostra”.',
  'cause.no_value_column':
    'não foi encontrada uma coluna de resultados, como pH, matéria orgânica ou Cq.',
  'cause.no_name_column': 'não foi encontrada uma coluna com o nome da empresa ou do contato.',
  'cause.cell_too_long':
    'uma célula tem mais de {{limit}} caracteres. Faltam aspas ou uma quebra de linha?',
  'cause.no_sample_names':
    'nenhum poço tem nome de amostra. Dê nome às amostras no programa do equipamento e exporte de novo.',
  'cause.not_a_date': '“{{value}}” não é uma data. Escreva como 2024-03-31.',
  'cause.not_a_depth':
    '“{{value}}” não é uma profundidade. Escreva como 0-20, em uma coluna formatada como texto.',
  'cause.depth_without_top':
    'Este local tem várias profundidades e “{{value}}” não diz onde começa. Informe também o início, como em 20-40.',
  'question.test': 'Que teste é este?',
  'question.unit': 'Em que unidade está? O arquivo não informa.',
  'question.same_test':
    'Outra coluna tem o mesmo teste. Informe o método de cada uma ou deixe uma de fora.',
  'question.material': 'Estes resultados são de solo ou de tecido vegetal?',
  'question.date_order': 'Nestas datas vem primeiro o dia ou o mês?',
  'question.depth_unit': 'Em que unidade estão estas profundidades?',
  'question.grid': 'Em que sistema estão estas coordenadas?',
  'cause.extra_cells':
    'há mais células que cabeçalhos. Uma vírgula decimal está partindo um número?',
  'cause.required': 'falta um valor.',
  'cause.too_long': 'o texto tem mais de {{limit}} caracteres.',
  'cause.not_a_number': '“{{value}}” não é um número válido aqui.',
  'cause.ambiguous_number':
    '“{{value}}” pode ser milhares ou decimais. Escreva como 1500, ou como 1,5000.',
  'cause.too_small': '“{{value}}” é menor que o mínimo possível, {{limit}}.',
  'cause.too_large': '“{{value}}” é maior que o máximo possível, {{limit}}.',
  'cause.unknown_unit': '“{{value}}” não é uma unidade deste teste.',
  'cause.unknown_word': '“{{value}}” não é uma das palavras que o modelo usa aqui.',
  'cause.conflict': '“{{value}}” contradiz outro valor da mesma amostra.',
  'cause.one_control':
    'este teste da amostra precisa de exatamente uma linha marcada como controle negativo.',
  'cause.not_an_email': '“{{value}}” não é um único e-mail válido.',
  'cause.scientific':
    'uma planilha encurtou o código para {{value}}. Formate a coluna como texto e exporte o original de novo.',
  'cause.not_a_code': '“{{value}}” não é um código de 14 dígitos. Um zero inicial se perdeu?',
  'cause.ambiguous_code':
    '“{{value}}” tem mais de um número de 14 dígitos. Deixe só a coluna dos códigos.',
  'cause.repeated': '{{value}} já está na lista.',
  'skip.point': 'É um ponto, não um contorno.',
  'skip.line': 'É uma linha, não um contorno.',
  'skip.no_geometry': 'Não tem forma.',
  'skip.bad_coordinates': 'Algumas de suas coordenadas não são números.',
  'skip.out_of_range':
    'Fica fora do globo, ou cruza o meridiano 180. Latitude e longitude estão trocadas?',
  'skip.unplaced':
    'Seu sistema de coordenadas não pode ser posicionado ali com erro menor que cerca de 15 m.',
  'skip.too_few_points': 'Tem menos de três vértices.',
  'skip.no_area': 'Não encerra nenhuma área.',
  'skip.crossed': 'Seu contorno se cruza.',
  'skip.overlapping': 'Uma de suas partes fica sobre outra.',
  'skip.too_intricate': 'Tem vértices ou partes demais. Simplifique-o.',
  'skip.too_large': 'Tem mais de um milhão de hectares.',
  'skip.exists': 'Já existe uma área com esta forma, no mapa ou arquivada.',
  'remark.unnamed_wells': plural(
    'pt',
    '{{count}} poço não tem nome de amostra e fica de fora.',
    '{{count}} poços não têm nome de amostra e ficam de fora.',
  ),
  'remark.omitted_wells': plural(
    'pt',
    '{{count}} poço está marcado como omitido e fica de fora.',
    '{{count}} poços estão marcados como omitidos e ficam de fora.',
  ),
  'remark.amplified_controls': plural(
    'pt',
    '{{count}} controle negativo amplificou. Verifique se houve contaminação.',
    '{{count}} controles negativos amplificaram. Verifique se houve contaminação.',
  ),
  'remark.other_materials': plural(
    'pt',
    '{{count}} linha não é de solo nem de planta, e fica de fora.',
    '{{count}} linhas não são de solo nem de planta, e ficam de fora.',
  ),
  'remark.other_sheets': plural(
    'pt',
    '{{count}} outra planilha tem mais amostras. Importe-a separadamente.',
    '{{count}} outras planilhas têm mais amostras. Importe cada uma separadamente.',
  ),
  'cause.missing_cells':
    'há menos células que cabeçalhos. Falta um valor, ou o arquivo está incompleto?',
  'remark.summary_rows': plural(
    'pt',
    '{{count}} linha final tem nome de total ou média, e fica de fora.',
    '{{count}} linhas finais têm nome de totais ou médias, e ficam de fora.',
  ),
  'cause.not_a_country': '“{{value}}” não é um código de país de duas letras.',
  'cause.too_many_elements': 'o XML tem mais de {{limit}} elementos. Divida-o.',
  'remark.named_controls': plural(
    'pt',
    '{{count}} poço de controle tem o nome de uma amostra e fica de fora.',
    '{{count}} poços de controle têm o nome de uma amostra e ficam de fora.',
  ),
  'cause.not_a_phone': '“{{value}}” não é um telefone.',
  'cause.not_a_postal_code': '“{{value}}” não é um CEP.',
  'skip.redrawn':
    'A área foi redesenhada depois de importada. Para voltar, escolha Contornos anteriores no menu dessa área.',
  'cause.locked_workbook': 'esta pasta de trabalho tem senha. Salve-a sem senha.',
  'cause.mixed_methods':
    'As linhas têm métodos diferentes ({{value}}) e não está claro de quais testes. Ponha o método no cabeçalho de cada teste, como “P Olsen”.',
} satisfies Translation<typeof en>;
