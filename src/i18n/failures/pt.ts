import type { Translation } from '../catalogue';
import type en from './en';

export default {
  malformed_body: 'Não foi possível ler a solicitação.',
  invalid_input: 'Há valores ausentes ou inválidos.',
  invalid_outline: 'O contorno não é uma forma válida.',
  not_an_image: 'O arquivo não é uma imagem legível. Use uma foto JPEG, PNG ou WebP.',
  unsupported_file: 'Este tipo de arquivo não é aceito.',
  wrong_credentials: 'Erro ao entrar, verifique suas informações.',
  signed_out: 'A sessão terminou. Entre novamente.',
  forbidden: 'Você não tem permissão para fazer isso.',
  wrong_password: 'Senha incorreta.',
  link_expired: 'Este link expirou.',
  not_found: 'Isto não existe ou você não tem acesso.',
  no_such_call: 'A API não tem essa chamada.',
  kit_invalid: 'Informe um código de kit válido: este não está entre os seus.',
  already_exists: 'Isto já existe.',
  in_use: 'Outros registros dependem deste.',
  edit_conflict: 'Outra pessoa alterou isto enquanto você editava.',
  wrong_status: 'Isto não pode ser feito no estado atual.',
  key_reused: 'Esta chave de idempotência foi usada em outra solicitação.',
  area_has_samples: 'Não é possível excluir uma área com amostras.',
  area_archived: 'Esta área está arquivada. Restaure-a antes de amostrar.',
  crop_cycle_needed: 'Informe o manejo agronômico antes de amostrar.',
  no_laboratory:
    'Esta amostra não tem laboratório. Peça ao distribuidor que defina um ou, se ela for de uma área, escolha um pacote.',
  kit_used: 'Informe um código não registrado: este kit já foi usado.',
  sample_finished: 'Esta amostra já foi concluída.',
  already_received: 'Este kit já foi recebido.',
  nothing_to_publish: 'Informe ao menos um valor antes de publicar.',
  too_large:
    'É grande demais. Os limites são 1 MB por solicitação e 15 MB ou 60 megapixels por arquivo.',
  too_many_attempts: 'Tentativas demais. Aguarde alguns minutos e tente de novo.',
  server_fault: 'Algo deu errado, tente novamente.',
  unavailable: 'O serviço está indisponível no momento. Tente novamente.',

  offline:
    'Sem conexão com a internet, ou o servidor não responde. Isto não está disponível offline.',
  timeout: 'O servidor demorou demais para responder. Tente novamente.',
  bad_reply: 'A resposta não veio do Edafo. Se esta rede tem página de acesso, abra-a primeiro.',
  no_token: 'Não foi possível obter acesso a partir deste site.',
  script_failed:
    'Não foi possível carregar uma parte desta página. Verifique a conexão e tente novamente.',
  invalid_key: 'Esta chave de API não existe ou foi revogada.',
  token_expired: 'O acesso expirou. Recarregue a página.',
  token_revoked: 'O acesso foi retirado.',
  out_of_scope: 'Este site não tem acesso a isto.',
  origin_not_allowed: 'Este site não está entre os autorizados a mostrar isto.',
  key_misused: 'A chave de API deve ficar no seu servidor, onde é trocada por um token.',
  not_sent_yet: 'Por enquanto isto está só neste aparelho. Ficará disponível depois de enviado.',
  storage_full:
    'O armazenamento deste aparelho está cheio. Seu trabalho continua nesta tela: libere espaço e tente de novo.',
  storage_failed:
    'Não foi possível abrir o armazenamento deste aparelho. Nada foi apagado. Tente de novo em instantes.',
  server_full: 'O servidor ficou sem espaço, por isso isto não foi salvo. Avise o administrador.',
  not_priced: 'Esta versão ainda não tem preço.',
  not_presented: 'As condições alteradas precisam ser apresentadas de novo.',
  unit_archived: 'Esta versão tem uma área arquivada. Remova-a ou restaure-a.',
  unit_resized:
    'Uma área desta versão foi redesenhada com outro tamanho. É preciso salvar os termos e definir o preço de novo.',
  target_not_offered:
    'O controle de nematoides não é oferecido para a cultura de uma destas áreas.',
  result_corrected: 'O laboratório acabou de corrigir este resultado. Leia-o de novo primeiro.',
  well_twice: 'Um poço aparece duas vezes.',
  standard_without_quantity: 'Um padrão não tem quantidade.',
  other_plate: 'Este arquivo é de outra placa: os poços não coincidem com o mapa.',
  already_imported: 'Esta placa já foi importada. Está em Corridas.',
  run_published: 'Há resultados publicados que se baseiam nesta corrida.',
  flagged: 'Um alerta da corrida o retém.',
  own_entry: 'Você inseriu estes valores, então outra pessoa deve publicá-los.',
  no_email: 'Este cliente não tem e-mail.',
  no_mail_server: 'Esta instalação não pode enviar e-mail. Compartilhe um link.',
} satisfies Translation<typeof en>;
